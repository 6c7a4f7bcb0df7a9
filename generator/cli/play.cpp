#include <fmt/core.h>

#include <istream>

#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/l10n/markup.hpp"
#include "generator/l10n/wording.hpp"
#include "generator/rules/record.hpp"

namespace hustings {
namespace {

/// On one line, without emphasis or icons, except that a die shows its number.
std::string for_terminal(const std::string& markup) {
  std::string text;
  for (const Span& span : parse_markup(markup, [](const std::string&) { return true; })) {
    const std::string words = span.icon.starts_with("die-") ? "[" + span.icon.substr(4) + "]" : span.text;
    for (const char c : words) {
      const bool is_space = c >= 0 && c <= ' ';
      if (!is_space || !(text.empty() || text.ends_with(' ') || text.ends_with("\u00A0")))
        text += is_space ? ' ' : c;
    }
  }
  return text;
}

class PlayCommand final : public Command {
 public:
  std::string name() const override { return "play"; }
  std::string summary() const override { return "Play against the referee sheet's bots in the terminal"; }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, true);
    arguments.texts("--as", "PLAYER", people_,
                    "Who you are; repeat it for several people (default: the first)");
    arguments.text("--level", "easy|standard|hard", level_, "How strong the bots are (default: standard)");
    declare_seed(arguments, seed_, {});
    arguments.text("--record", "FILE", record_, "Keep the game in this file, for replay");
  }

  bool run(const Invocation& call) const override {
    const Level level = level_named(level_);
    const KitWithRules kit = load_game(kit_, call);
    const std::int64_t seed = seed_ ? *seed_ : fresh_seed();
    const Language language(kit.language, kit.currency);
    const Record values = kit.offered_values(call.workspace.workers(), call.diagnostics);
    call.diagnostics.stop_on_error();
    const Terminal terminal{
        [&](const std::string& text) { call.out << text << std::flush; },
        [&]() -> std::optional<std::string> {
          std::string line;
          return std::getline(call.in, line) ? std::optional(line) : std::nullopt;
        },
        [&](const Recording& game) {
          if (!record_.empty()) write_file(record_, write_record(kit, game), call.workspace.interruptions());
        },
        [&](const Value& value) { return for_terminal(word(value, Scope(values), language, {}).markup); }};
    kit.ruleset->play({split_at_commas(people_), level, static_cast<std::uint64_t>(seed),
                       fmt::format("{}, at level {}, with --seed {}. Answer with a number, or quit.\n\n",
                                   terminal.say(kit.title), level_, seed)},
                      terminal);
    if (!record_.empty()) call.out << fmt::format("To see it again: hustings replay {} {}\n", kit_, record_);
    return true;
  }

 private:
  std::string kit_;
  Names people_;
  std::string level_ = "standard";
  std::optional<std::int64_t> seed_;
  std::string record_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace hustings
