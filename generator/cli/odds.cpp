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
    arguments.texts("--policy", "[PLAYER=]NAME", policies_,
                    "How all players of a script, or one, play: best (the default), referee or random");
    arguments.number("--players", players_, 1, kMaxPlayers, "How many play, in a script where that can vary");
  }

  Report report(const KitWithRules& kit, const Invocation& call) const override {
    OddsRequest request{split_at_commas(position_),
                        static_cast<int>(played_.value_or(0)),
                        policies_,
                        {},
                        call.workspace.workers()};
    if (players_) request.players = static_cast<int>(*players_);
    return kit.ruleset->odds(request);
  }

  Names position_;
  std::optional<std::int64_t> played_;
  Names policies_;
  std::optional<std::int64_t> players_;
};

}  // namespace

std::unique_ptr<Command> odds_command() { return std::make_unique<OddsCommand>(); }

}  // namespace hustings
