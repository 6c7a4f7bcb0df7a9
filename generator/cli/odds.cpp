#include "generator/cli/command.hpp"

namespace hustings {
namespace {

class OddsCommand final : public ReportCommand {
 public:
  std::string name() const override { return "odds"; }
  std::string summary() const override { return "Work out exact chances, in a game that has them"; }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.texts("--at", "A,B", position_, "The position to start from (default: the start)");
    arguments.number("--played", played_, 0, kMaxMoves, "How many turns have been played (default: 0)");
  }

  Report report(const KitWithRules& kit, const Invocation& /*call*/) const override {
    return kit.ruleset->odds({split_at_commas(position_), static_cast<int>(played_.value_or(0))});
  }

  Names position_;
  std::optional<std::int64_t> played_;
};

}  // namespace

std::unique_ptr<Command> odds_command() { return std::make_unique<OddsCommand>(); }

}  // namespace hustings
