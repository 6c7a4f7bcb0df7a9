// Playing at the terminal.

#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "generator/rules/narration.hpp"
#include "generator/rules/printed_sheet.hpp"
#include "generator/rules/seated_game.hpp"

namespace hustings {

/// How a recorded game has a bot's decision roll.
inline std::string decision_roll(Die roll) { return fmt::format("sheet roll {}", roll.pips()); }

/// "row UCP3: if it has $400K or more, advertise; tie-break 1", or without the row's words if `say` is empty.
std::string cite(const PrintedSheet& sheet, const Verdict& verdict, std::optional<Die> roll, const Say& say);

/// Asks until the answer is one of `notations` or its number. There is none if the input ends or the player
/// quits.
std::optional<std::size_t> ask(const Terminal& terminal, const std::string& question, const Names& notations,
                               const Names& offers);

/// A game at the terminal, between people and the sheet's bots.
template <Game G>
class InteractiveGame {
 public:
  InteractiveGame(const SeatedGame<G>& seated, const Terminal& terminal, Recording recording)
      : game_(seated.game),
        narrator_(*seated.narrator),
        bots_(seated.bots),
        terminal_(terminal),
        recording_(std::move(recording)) {}

  void play(Random random) {
    for (Prompt prompt = game_.prompt(state_); prompt.open(); prompt = game_.prompt(state_)) {
      if (recording_.moves.size() >= kMaxMoves || narrator_.cause(game_, state_)) break;
      if (prompt.kind == Prompt::Kind::chance) {
        make(random.below(prompt.choices), {});
      } else if (bots_.seats.has(prompt.player) && bots_.stand_in != nullptr) {
        make(bots_.stand_in->choose(game_, game_.view(state_, prompt.player), prompt, random), {});
      } else if (bots_.seats.has(prompt.player)) {
        follow_sheet(prompt, random);
      } else if (!ask_person(prompt)) {
        terminal_.show(fmt::format("\nStopped after {} move{}.\n", recording_.moves.size(),
                                   recording_.moves.size() == 1 ? "" : "s"));
        return;
      }
    }
    terminal_.keep(recording_);
    terminal_.show(fmt::format("\n{}\n{}\n", narrator_.table(state_, bots_.seats, terminal_.say),
                               ending_of(game_, narrator_, state_)));
    const std::optional<Diagnostic> cause = narrator_.cause(game_, state_);
    if (cause && game_.gap(state_).empty()) throw Error(*cause);
  }

 private:
  void follow_sheet(Prompt prompt, Random& random) {
    const typename G::State view = game_.view(state_, prompt.player);
    std::optional<Die> roll;
    if (!bots_.referee->decide(game_, view, roll).choice) {
      roll = random.roll();
      recording_.moves.push_back(decision_roll(*roll));
    }
    const Verdict verdict = bots_.referee->decide(game_, view, roll);
    make(*verdict.choice, fmt::format("    [{}]\n", cite(*bots_.sheet, verdict, roll, terminal_.say)));
  }

  bool ask_person(Prompt prompt) {
    terminal_.keep(recording_);
    const typename G::State view = game_.view(state_, prompt.player);
    Names notations;
    Names offers;
    for (int index = 0; index < prompt.choices; ++index) {
      notations.push_back(narrator_.notation(game_.move(view, index)));
      offers.push_back(narrator_.offer(view, game_.move(view, index), terminal_.say));
    }
    if (narrator_.opens_turn(view)) terminal_.show("\n" + narrator_.table(view, bots_.seats, terminal_.say));
    const auto choice = ask(terminal_, narrator_.question(view), notations, offers);
    if (choice) make(static_cast<int>(*choice), {});
    return choice.has_value();
  }

  /// Secret decisions are told only once everyone has made theirs.
  void make(int index, const std::string& source) {
    const typename G::State before = state_;
    const typename G::Move move = game_.move(before, index);
    game_.apply(state_, move);
    recording_.moves.push_back(narrator_.notation(move));
    untold_ += narrator_.with_row(narrator_.announce(before, move, state_, terminal_.say), source);
    if (!narrator_.is_secret(move, state_) || game_.prompt(state_).kind != Prompt::Kind::decision)
      terminal_.show(std::exchange(untold_, {}));
  }

  const G& game_;
  const Narrator<G>& narrator_;
  const Bots<G>& bots_;
  const Terminal& terminal_;
  Recording recording_;
  typename G::State state_ = game_.start();
  std::string untold_;
};

}  // namespace hustings
