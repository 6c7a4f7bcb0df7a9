#include "generator/cli/run.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "generator/base/describe.hpp"
#include "generator/base/own_failure.hpp"
#include "generator/cli/command.hpp"
#include "generator/cli/process.hpp"

namespace hustings {
namespace {

class ParserArguments final : public Arguments {
 public:
  explicit ParserArguments(CLI::App& command) : command_(command) {}

  void text(const std::string& name, const std::string& shape, std::string& value,
            const std::string& help) override {
    const bool is_optional = name.starts_with('[');
    const std::string bare = is_optional ? name.substr(1, name.size() - 2) : name;
    command_.add_option(bare, value, help)
        ->type_name(shape)
        ->required(!is_optional && !name.starts_with('-'));
  }

  void texts(const std::string& name, const std::string& shape, Names& values,
             const std::string& help) override {
    const bool positional = !name.starts_with('-');
    command_.add_option(name, values, help)
        ->type_name(shape)
        ->required(positional)
        ->allow_extra_args(positional);
  }

  /// CLI11's own reading takes 010 for 8.
  void number(const std::string& name, std::optional<std::int64_t>& value, std::int64_t least,
              std::int64_t most, const std::string& help) override {
    const auto read = [name, &value, least, most](const std::string& text) {
      const auto number = whole_number(text);
      if (!number || *number < least || *number > most) {
        fail_usage(fmt::format("{} takes a whole number from {} to {}, not '{}'", name, least, most, text));
      }
      value = number;
    };
    command_.add_option_function<std::string>(name, read, help)->type_name("N");
  }

  void flag(const std::string& name, bool& value, const std::string& help) override {
    command_.add_flag(name, value, help);
  }

 private:
  CLI::App& command_;
};

[[noreturn]] void refuse_call(const CLI::App& command, std::span<const std::string> arguments,
                              const std::string& called, const std::string& message) {
  if (!command.get_subcommands().empty()) {
    const CLI::App& inner = *command.get_subcommands().front();
    refuse_call(inner, arguments.subspan(1), called + " " + inner.get_name(), message);
  }
  const std::string see_help = fmt::format("see {} --help", called);
  Names known;
  for (const CLI::App* inner : command.get_subcommands({})) known.push_back(inner->get_name());
  if (!known.empty()) {
    if (arguments.empty() || arguments.front().starts_with('-'))
      fail_usage("name a command: " + either(known), see_help);
    fail_usage(fmt::format("unknown command '{}'", arguments.front()), suggest(arguments.front(), known));
  }
  for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
  for (const std::string& extra : command.remaining()) {
    const std::string name = extra.substr(0, extra.find('='));
    if (name.starts_with("--") && name.size() > 2) {
      fail_usage(fmt::format("unknown option '{}'", name),
                 nearest(name, known) ? suggest(name, known) : see_help);
    }
  }
  fail_usage(message, see_help);
}

/// Says whether what was asked about passed.
bool parse_and_run(const Names& arguments, const Invocation& call) {
  CLI::App app(kSummary, "hustings");
  app.set_version_flag("--version", "hustings " HUSTINGS_VERSION);
  app.require_subcommand(1);
  app.footer("Bundled kits: " + CLI::detail::join(call.workspace.bundle().kits(), ", "));
  const std::vector<std::unique_ptr<Command>> commands = all_commands();
  std::vector<const CLI::App*> parsers;
  std::map<std::string, CLI::App*> groups{{"", &app}};
  for (const auto& command : commands) {
    const std::string name = command->name();
    const std::string group = group_of(*command);
    if (!groups.contains(group))
      groups[group] = app.add_subcommand(group, summary_of_group(group))->require_subcommand(1);
    CLI::App* parser = groups[group]->add_subcommand(name.substr(name.find(' ') + 1), command->summary());
    ParserArguments declared(*parser->footer(""));
    command->declare(declared);
    command->declare_common(declared);
    parsers.push_back(parser);
  }
  try {
    app.parse(Names(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    app.exit(request, call.out, call.out);
    return true;
  } catch (const CLI::ParseError& problem) {
    refuse_call(app, arguments, "hustings", problem.what());
  }
  const auto chosen = std::ranges::find_if(parsers, [](const CLI::App* parser) { return parser->parsed(); });
  const Command& command = *commands.at(static_cast<std::size_t>(chosen - parsers.begin()));
  call.workspace.set_threads(command.jobs());
  return command.run(call);
}

}  // namespace

int run(const std::vector<std::string>& arguments, const std::filesystem::path& bundle,
        const Console& console) {
  Diagnostics diagnostics;
  int exit_code = 0;
  bool has_progress = false;
  const auto progress = [&](const std::string& step) {
    if (console.is_terminal && (has_progress || !step.empty()))
      console.err << "\r\x1b[K" << step << (step.empty() ? "" : "...") << std::flush;
    has_progress = !step.empty();
  };
  std::string last_stage;
  const auto stage = [&](const std::string& step) {
    progress(step);
    const std::string own = step.substr(0, step.find(':'));
    if (!console.is_terminal && !own.empty() && own != last_stage)
      console.err << own << "...\n" << std::flush;
    last_stage = own;
  };
  const auto show = [&](const Diagnostics& problems, const std::string& remark) {
    console.err << describe(problems, console.colour) << remark << std::flush;
  };
  try {
    const Disk disk;
    Workspace workspace(disk, bundle, take_over_process());
    if (!parse_and_run(arguments, {workspace, console.in, console.out, diagnostics, progress, stage, show}))
      exit_code = static_cast<int>(Fault::input);
    if (!console.out.flush()) throw Error({"cannot write the result to standard output"}, Fault::output);
  } catch (const Error& error) {
    for (const Diagnostic& diagnostic : error.diagnostics()) diagnostics.add(diagnostic);
    exit_code = static_cast<int>(error.fault());
  } catch (const std::bad_alloc&) {
    diagnostics.error({}, "there is not enough memory",
                      "--jobs 1, fewer parts or smaller pictures need less");
    exit_code = static_cast<int>(Fault::output);
  } catch (const std::exception& error) {
    diagnostics.add(own_failure(error));
    exit_code = static_cast<int>(Fault::output);
  }
  progress({});
  show(diagnostics, {});
  return exit_code;
}

}  // namespace hustings
