#include "generator/cli/command.hpp"
#include "generator/cli/terminal_words.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/games/registry.hpp"
#include "generator/rules/record.hpp"

namespace hustings {
namespace {

class ReplayCommand final : public ReportCommand {
 public:
  std::string name() const override { return "replay"; }
  std::string summary() const override { return "Show a recorded game or a counterexample, move by move"; }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.text("FILE", "", file_, "The recorded game");
    declare_told_language(arguments, language_);
  }

  Report report(const KitWithRules& kit, const Invocation& call) const override {
    if (has_settings()) fail_usage("--set does not apply to replay", "a recorded game carries its own rules");
    return replay_record(parse_yaml(read_source(call.workspace.files(), file_)), kit, load_ruleset,
                         terminal_words(kit, language_, locales_folder(), call), call.diagnostics);
  }

  std::string file_;
  std::string language_;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<ReplayCommand>(); }

}  // namespace hustings
