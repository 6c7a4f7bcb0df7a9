// Telling a recorded game.

#pragma once

#include "generator/rules/citation.hpp"
#include "generator/rules/seated_game.hpp"

namespace hustings {

/// Tells a recorded game. A move that is not legal where it stands is an error, and so is a bot's move that
/// is not the sheet's.
template <Game G>
class Replay {
 public:
  explicit Replay(const SeatedGame<G>& seated)
      : game_(seated.game), narrator_(*seated.narrator), bots_(seated.bots) {}

  Report tell(const Node& moves) {
    for (const Node& written : moves.as_list()) take(written);
    const std::string_view fault = fault_of(game_, state_);
    const std::string ending = ending_of(game_, narrator_, state_);
    return {text_ + ending + "\n",
            {{"moves", steps_},
             {"finished", game_.prompt(state_).kind == Prompt::Kind::over},
             {"fault", fault.empty() ? Value() : Value(fault)},
             {"ending", ending}}};
  }

 private:
  void take(const Node& written) {
    const Prompt prompt = game_.prompt(state_);
    Names legal;
    for (int index = 0; index < prompt.choices; ++index)
      legal.push_back(narrator_.notation(game_.move(state_, index)));
    std::optional<Verdict> verdict;
    if (prompt.kind == Prompt::Kind::decision && bots_.seats.has(prompt.player))
      verdict = bots_.referee->decide(game_, game_.view(state_, prompt.player), roll_);
    if (verdict && !verdict->choice) {
      take_roll(written, *verdict);
      return;
    }
    const auto index = static_cast<int>(std::ranges::find(legal, written.as_text()) - legal.begin());
    const std::string source = verdict ? cite(*bots_.sheet, *verdict, std::exchange(roll_, {})) : "";
    if (verdict && index != *verdict->choice) {
      fail(written.where, fmt::format("move {} is not the sheet's", steps_.size() + 1),
           fmt::format("{} gives '{}'", source, legal[static_cast<std::size_t>(*verdict->choice)]));
    }
    if (index == prompt.choices) {
      fail(written.where, fmt::format("move {} is not legal", steps_.size() + 1),
           legal.empty() ? "the game has stopped" : suggest(written.text, legal));
    }
    const typename G::State before = state_;
    game_.apply(state_, game_.move(before, index));
    note(written, narrator_.tell(before, game_.move(before, index), state_), source);
  }

  void take_roll(const Node& written, const Verdict& verdict) {
    for (int face = 1; face <= Die::kSides; ++face) {
      if (written.as_text() == decision_roll(Die(face))) roll_ = Die(face);
    }
    if (!roll_) {
      fail(written.where, fmt::format("move {} is not the sheet's", steps_.size() + 1),
           fmt::format("{} needs a roll here, such as '{}'", cite(*bots_.sheet, verdict, {}),
                       decision_roll(Die(1))));
    }
    note(written, fmt::format("The sheet's die shows {}.", roll_->pips()), {});
  }

  void note(const Node& written, const std::string& line, const std::string& source) {
    steps_.emplace_back(
        Record{{"move", written.text}, {"text", line}, {"sheet", source.empty() ? Value() : Value(source)}});
    text_ += fmt::format("{:>4}. {}{}\n", steps_.size(), line, source.empty() ? "" : " [" + source + "]");
  }

  const G& game_;
  const Narrator<G>& narrator_;
  const Bots<G>& bots_;
  typename G::State state_ = game_.start();
  std::optional<Die> roll_;
  List steps_;
  std::string text_;
};

}  // namespace hustings
