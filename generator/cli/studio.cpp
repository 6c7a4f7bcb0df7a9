#include <fmt/format.h>
#include <glib.h>

#include <system_error>

#include "generator/cli/command.hpp"
#include "generator/cli/process.hpp"
#include "generator/cli/terminal_words.hpp"
#include "generator/studio/launch.hpp"
#include "generator/studio/routes.hpp"

namespace hustings {
namespace {

int take_port(HttpServer& server, int port) {
  try {
    return server.bind(port);
  } catch (const std::system_error& failure) {
    const bool is_taken = failure.code() == std::errc::address_in_use;
    throw Error(
        {.message = is_taken ? fmt::format("port {} is in use", port)
                             : fmt::format("cannot listen on port {}: {}", port, failure.code().message()),
         .hint = "leave out --port, and a free one is picked"},
        Fault::output);
  }
}

class StudioCommand final : public Command {
 public:
  std::string name() const override { return "studio"; }
  std::string summary() const override { return "Show a kit in the browser, and follow each save"; }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, false);
    arguments.number("--port", port_, 0, 65'535,
                     "The port to listen on (default: 0, which picks a free one)");
    arguments.flag("--no-open", no_open_, "Only print the address, and start no browser");
    arguments.text("--editor", "COMMAND", editor_,
                   "What opens a file, as in 'code --goto {file}:{line}' (default: $VISUAL, or else the "
                   "desktop's choice)");
    declare_deck_options(arguments);
  }

  bool run(const Invocation& call) const override {
    // A kit with faults is shown with them, but one that is not there is refused.
    static_cast<void>(folder_of_kit(kit_, call.workspace.bundle()));
    if (is_lone_deck(kit_, call.workspace.files()) &&
        call.workspace.files().kind_of(kit_) != FileSystem::Kind::file)
      fail({}, fmt::format("there is no file {}", kit_));
    const std::unique_ptr<HttpServer> server = load_http_server();
    const Guard guard(take_port(*server, static_cast<int>(port_.value_or(0))));
    Session session(source(call), call.workspace);
    const char* visual = g_getenv("VISUAL");
    const Routes routes(session, guard,
                        Folder(call.workspace.files(), call.workspace.bundle_folder() / "studio"),
                        editor_.empty() && visual != nullptr ? visual : editor_);

    exit_with_success_on_signals();
    call.out << guard.address() << '\n' << std::flush;
    Diagnostics of_browser;
    if (!no_open_ && !Diagnostics().attempt([&] { open_on_desktop(guard.address()); }))
      of_browser.note({}, "no browser could be started, as there is no xdg-open",
                      "open the address yourself");
    call.show(of_browser, quiet() ? "" : "The studio follows each save. Ctrl-C stops it.\n");
    server->serve([&](const HttpRequest& request) { return routes.answer(request); });
    throw Error({"the studio's server has stopped"}, Fault::output);
  }

 private:
  KitSource source(const Invocation& call) const {
    const auto within = [&call](Workspace& workspace, Diagnostics& diagnostics) {
      return Invocation{workspace, call.in, call.out, diagnostics, call.progress, call.stage, call.show};
    };
    return {kit_, locales_folder(),
            [this, within](Workspace& workspace, bool is_draft, Diagnostics& diagnostics) {
              return load(kit_, within(workspace, diagnostics), is_draft);
            },
            [within](const Kit& kit, Workspace& workspace, Diagnostics& diagnostics) {
              return terminal_words(kit, {}, {}, within(workspace, diagnostics));
            }};
  }

  std::string kit_;
  std::optional<std::int64_t> port_;
  bool no_open_ = false;
  std::string editor_;
};

}  // namespace

std::unique_ptr<Command> studio_command() { return std::make_unique<StudioCommand>(); }

}  // namespace hustings
