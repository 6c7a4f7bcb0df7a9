#include <fmt/format.h>

#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/cli/terminal_words.hpp"
#include "generator/kit/script_parts.hpp"
#include "generator/rules/record.hpp"

namespace hustings {
namespace {

class PlayCommand final : public Command {
 public:
  std::string name() const override { return "play"; }
  std::string summary() const override { return "Play against the referee sheet's bots in the terminal"; }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, true);
    arguments.texts("--as", "PLAYER", people_,
                    "Who you are, by id, code or name; repeat it for several people (default: the first)");
    arguments.number("--players", players_, 1, kMaxPlayers, "How many play, in a game where that can vary");
    arguments.text("--level", "easy|standard|hard", level_, "How strong the bots are (default: standard)");
    declare_variant(arguments);
    arguments.flag("--table", is_at_table_,
                   "Run the bots and the count for a real table, whose dice and cards you report");
    declare_seed(arguments, seed_, {});
    arguments.text("--record", "FILE", record_, "Keep the game in this file, for replay");
    declare_told_language(arguments, language_);
  }

  bool run(const Invocation& call) const override {
    const Level level = level_named(level_);
    const KitWithRules kit = load_game(kit_, call);
    const std::int64_t seed = seed_ ? *seed_ : fresh_seed();
    const Say say = terminal_words(kit, language_, locales_folder(), call);
    // A script is played to try changes, which may well leave its worked examples behind.
    if (!has_script(kit)) kit.offered_values(call.workspace.workers(), call.diagnostics);
    call.diagnostics.stop_on_error();
    const Dialogue dialogue{[&](const std::string& text) { call.out << text << std::flush; },
                            [&] { return call.read_line(); }};
    const auto keep = [&](const Recording& game) {
      if (!record_.empty()) write_file(record_, write_record(kit, game), call.workspace.interruptions());
    };
    const Teller tell(kit.catalogue.texts(), say);
    std::string greeting =
        tell("greeting",
             {{"title", kit.title}, {"level", level_}, {"seed", fmt::format("--seed {}", seed)}}) +
        "\n";
    if (is_at_table_) greeting += tell("help.table") + "\n";
    kit.ruleset->play({split_at_commas(people_), level, static_cast<std::uint64_t>(seed), greeting + "\n",
                       players_ ? std::optional(static_cast<int>(*players_)) : std::nullopt, is_at_table_},
                      {dialogue, keep, tell});
    if (!record_.empty())
      call.out << tell("replay", {{"command", fmt::format("hustings replay {} {}", kit_, record_)}}) << "\n";
    return true;
  }

 private:
  std::string kit_;
  Names people_;
  std::optional<std::int64_t> players_;
  std::string level_ = "standard";
  std::optional<std::int64_t> seed_;
  bool is_at_table_ = false;
  std::string record_;
  std::string language_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace hustings
