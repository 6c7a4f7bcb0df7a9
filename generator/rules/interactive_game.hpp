// Playing at the terminal.

#pragma once

#include <optional>
#include <set>
#include <string>

#include "generator/rules/citation.hpp"
#include "generator/rules/narration.hpp"
#include "generator/rules/question.hpp"
#include "generator/rules/seated_game.hpp"

namespace hustings {

/// A game at the terminal, between people and the sheet's bots.
template <Game G>
class InteractiveGame {
 public:
  InteractiveGame(const SeatedGame<G>& seated, const Terminal& terminal, Recording recording,
                  const PlayRequest& request)
      : game_(seated.game),
        narrator_(*seated.narrator),
        bots_(seated.bots),
        terminal_(terminal),
        recording_(std::move(recording)),
        is_at_table_(request.is_at_table),
        now_{game_.start(), Random(request.seed)} {}

  void play() {
    for (Prompt prompt = game_.prompt(now_.state); prompt.open(); prompt = game_.prompt(now_.state)) {
      if (recording_.moves.size() >= kMaxMoves || narrator_.cause(game_, now_.state)) break;
      if (!step(prompt)) {
        show_line("\n" + terminal_.tell("stopped", {{"moves", static_cast<int>(recording_.moves.size())}}));
        return;
      }
    }
    terminal_.keep(recording_);
    show_line("\n" + narrator_.table(now_.state, bots_.seats, say()));
    show_line(ending_of(game_, narrator_, now_.state));
    const std::optional<Diagnostic> cause = narrator_.cause(game_, now_.state);
    if (cause && game_.gap(now_.state).empty()) throw Error(*cause);
  }

 private:
  using State = typename G::State;

  /// All that `undo` puts back. The dice are part of it, so that undoing cannot buy a better roll.
  struct Position {
    State state;
    Random random;
    std::size_t moves = 0;
    std::optional<Die> sheet_roll{};
    std::string untold{};
  };

  const Say& say() const { return terminal_.tell.sayer(); }
  void show_line(const std::string& line) const { terminal_.show(line + "\n"); }

  /// Returns false if the people stop the game.
  bool step(Prompt prompt) {
    if (prompt.kind == Prompt::Kind::chance) {
      if (is_at_table_ && prompt.choices > 1) return put(chance_question(prompt), &InteractiveGame::make);
      make(now_.random.below(prompt.choices));
      return true;
    }
    const State view = game_.view(now_.state, prompt.player);
    if (!bots_.seats.has(prompt.player)) {
      if (narrator_.opens_turn(view)) terminal_.show("\n" + narrator_.table(view, bots_.seats, say()));
      return put(decision_question(view, prompt), &InteractiveGame::make);
    }
    if (bots_.stand_in == nullptr) return follow_sheet(view, prompt.player);
    make(bots_.stand_in->choose(game_, view, prompt, now_.random));
    return true;
  }

  bool follow_sheet(const State& view, Player player) {
    const Verdict verdict = bots_.referee->decide(game_, view, now_.sheet_roll);
    if (verdict.choice) {
      const std::string row =
          quote(*bots_.sheet, verdict, std::exchange(now_.sheet_roll, {}), terminal_.tell);
      // One row may answer several questions running.
      const bool is_same_row = row == last_row_ && player == last_bot_;
      make_by_row(*verdict.choice, is_same_row ? "" : "    [" + row + "]\n");
      last_row_ = row;
      last_bot_ = player;
      return true;
    }
    if (is_at_table_)
      return put(dice_question(terminal_.tell("table.sheet-roll"), 1), &InteractiveGame::roll_for_sheet);
    roll_for_sheet(now_.random.below(Die::kSides));
    return true;
  }

  void roll_for_sheet(int face) {
    now_.sheet_roll = Die(face + 1);
    record(decision_roll(Die(face + 1)));
  }

  Question decision_question(const State& view, Prompt prompt) const {
    Question question{Question::Kind::menu, narrator_.question(view)};
    for (int index = 0; index < prompt.choices; ++index) question.choices.push_back(choice(view, index));
    return question;
  }

  Question chance_question(Prompt prompt) const {
    constexpr std::size_t kLongestMenu = 20;
    const State& state = now_.state;
    Question question{Question::Kind::menu, narrator_.chance_question(state)};
    const bool is_roll = narrator_.notation(game_.move(state, 0)) == "roll 1";
    if (question.text.empty()) question.text = terminal_.tell(is_roll ? "table.roll" : "table.draw");
    if (const int dice = narrator_.dice_in_hand(state); dice > 1) return dice_question(question.text, dice);
    std::set<std::string> listed;
    for (int index = 0; index < prompt.choices; ++index) {
      const bool is_new = listed.insert(narrator_.notation(game_.move(state, index))).second;
      if (is_new) question.choices.push_back(choice(state, index));
    }
    const bool has_other_names = question.choices.front().names.size() > 1;
    if (has_other_names || question.choices.size() > kLongestMenu) question.kind = Question::Kind::named;
    if (is_roll) question.kind = Question::Kind::dice;
    return question;
  }

  Question::Choice choice(const State& state, int index) const {
    const typename G::Move move = game_.move(state, index);
    Names names = narrator_.other_names(state, move);
    names.insert(names.begin(), narrator_.notation(move));
    return {names, narrator_.offer(state, move, say()), {index}};
  }

  /// Gives each move of the answer to `take`. Returns false if the people stop the game.
  bool put(const Question& question, void (InteractiveGame::*take)(int)) {
    terminal_.keep(recording_);
    Reply reply = ask(terminal_, question);
    if (reply.kind == Reply::Kind::quit) return false;
    if (reply.kind == Reply::Kind::help) {
      show_help();
    } else if (reply.kind == Reply::Kind::undo) {
      undo();
    } else {
      asked_at_.push_back(now_);
      if (reply.kind == Reply::Kind::blank) {
        reply.moves = question.choices.front().moves;
        for (int& face : reply.moves) face = now_.random.below(game_.prompt(now_.state).choices);
      }
      for (const int index : reply.moves) (this->*take)(index);
    }
    return true;
  }

  void show_help() const {
    show_line("\n" + terminal_.tell("help.answers"));
    if (is_at_table_) show_line(terminal_.tell("help.table"));
    show_line(terminal_.tell("help.commands"));
    terminal_.show(narrator_.help());
  }

  void undo() {
    show_line(terminal_.tell(asked_at_.empty() ? "nothing-to-undo" : "undone"));
    if (asked_at_.empty()) return;
    now_ = std::move(asked_at_.back());
    asked_at_.pop_back();
    last_row_.clear();
    recording_.moves.resize(now_.moves);
  }

  void record(std::string notation) {
    recording_.moves.push_back(std::move(notation));
    now_.moves = recording_.moves.size();
  }

  void make(int index) {
    last_row_.clear();
    make_by_row(index, {});
  }

  /// Secret decisions are told only once everyone has made theirs.
  void make_by_row(int index, const std::string& row) {
    const State before = now_.state;
    const typename G::Move move = game_.move(before, index);
    game_.apply(now_.state, move);
    record(narrator_.notation(move));
    now_.untold += narrator_.with_row(narrator_.announce(before, move, now_.state, say()), row);
    if (!narrator_.is_secret(move, now_.state) || game_.prompt(now_.state).kind != Prompt::Kind::decision)
      terminal_.show(std::exchange(now_.untold, {}));
  }

  const G& game_;
  const Narrator<G>& narrator_;
  const Bots<G>& bots_;
  const Terminal& terminal_;
  Recording recording_;
  bool is_at_table_;
  Position now_;
  std::vector<Position> asked_at_;
  std::string last_row_;
  Player last_bot_{};
};

}  // namespace hustings
