#include <fmt/format.h>

#include "generator/cli/command.hpp"
#include "generator/formats/yaml.hpp"

namespace hustings {
namespace {

std::vector<Die> dice_in(const Names& arguments) {
  std::vector<Die> dice;
  for (const std::string& item : split_at_commas(arguments)) {
    if (item.size() != 1 || item[0] < '1' || item[0] > '0' + Die::kSides) {
      fail_usage(fmt::format("--dice has '{}', which no die shows", item),
                 "give the rolls in order, as in 3,1,6");
    }
    dice.emplace_back(item[0] - '0');
  }
  return dice;
}

class ScoreCommand final : public ReportCommand {
 public:
  std::string name() const override { return "score"; }
  std::string summary() const override { return "Count a game that was played on paper"; }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.text("[FILE]", "", file_, "The table's figures, as YAML (default: ask for them)");
    declare_variant(arguments);
    arguments.texts("--dice", "3,1,6", dice_, "The rolls to use, in order");
    declare_seed(arguments, seed_, {});
  }

  Report report(const KitWithRules& kit, const Invocation& call) const override {
    if (!dice_.empty() && seed_) fail_usage("give --dice or --seed, not both");
    const std::int64_t seed = seed_ ? *seed_ : fresh_seed();
    DiceSource cup =
        dice_.empty() ? DiceSource(static_cast<std::uint64_t>(seed)) : DiceSource(dice_in(dice_));
    const Dialogue dialogue{[&](const std::string& text) { call.show({}, text); },
                            [&] { return call.read_line(); }};
    const Node figures = file_.empty() ? kit.ruleset->ask_for_score(dialogue)
                                       : parse_yaml(read_source(call.workspace.files(), file_));
    Report result = kit.ruleset->score(figures, cup, call.diagnostics);

    List rolled;
    for (const Die die : cup.rolled()) rolled.emplace_back(die.pips());
    const bool seed_mattered = dice_.empty() && !rolled.empty();
    result.json.insert(result.json.end(),
                       {{"dice", rolled}, {"seed", seed_mattered || seed_ ? Value(seed) : Value()}});
    if (seed_mattered) result.text += fmt::format("The dice came from --seed {}.\n", seed);
    return result;
  }

  std::string file_;
  Names dice_;
  std::optional<std::int64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> score_command() { return std::make_unique<ScoreCommand>(); }

}  // namespace hustings
