#include "generator/export/export.hpp"

#include <fmt/format.h>

#include "generator/cli/printing.hpp"

namespace hustings {
namespace {

constexpr int kPrintDpi = 300;

class ExportCommand final : public PrintCommand {
 public:
  std::string name() const override { return "export"; }
  std::string summary() const override {
    return "Make images for the screen, a print shop or Tabletop Simulator";
  }

  bool run(const Invocation& call) const override {
    if (target_.empty()) fail_usage("say what to export with --to", "expected " + either(target_ids()));
    const auto target = static_cast<Target>(choice_in_call(target_, target_ids(), "target"));
    const auto dpi = static_cast<int>(dpi_.value_or(kPrintDpi));
    if (target == Target::game_crafter && dpi != kPrintDpi)
      fail_usage(fmt::format("The Game Crafter takes only {} dpi", kPrintDpi));
    if (target == Target::mpc && dpi < kPrintDpi)
      fail_usage(fmt::format("MakePlayingCards takes no less than {} dpi", kPrintDpi));
    if (target != Target::tts && !address_.empty()) fail_usage("--url is only for --to tts");
    if (papers().size() > 1) fail_usage("export takes one paper");
    const PrintOptions options = print_options();
    Staging staging(call.workspace.interruptions());
    std::string listing;
    for (const KitWithRules& kit : load_kits(call)) {
      const ExportRequest request{request_for(kit, options, false, call), target, dpi, output_folder(),
                                  address_};
      call.diagnostics.attempt([&] {
        for (const auto& [folder, files] :
             export_kit(kit, call.workspace, request, staging, call.diagnostics))
          listing +=
              fmt::format("{}  {} {}\n", folder.string(), files.size(), files.size() == 1 ? "file" : "files");
      });
    }
    call.progress({});
    require_clean(call.diagnostics);
    staging.commit();
    if (!quiet()) call.out << listing;
    return true;
  }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.text("--to", "png|game-crafter|mpc|tts", target_, "What the images are for (required)");
    arguments.number("--dpi", dpi_, 1, 10'000, fmt::format("Pixels to the inch (default: {})", kPrintDpi));
    arguments.text("--url", "ADDRESS", address_,
                   "Where Tabletop Simulator will find the images (default: where they are written)");
  }

  std::string target_;
  std::optional<std::int64_t> dpi_;
  std::string address_;
};

}  // namespace

std::unique_ptr<Command> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace hustings
