// Asking for the rows of a score sheet.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/games/superdelegate/paper_game.hpp"
#include "generator/rules/question.hpp"

namespace hustings::superdelegate {
namespace {

Names words_of(const Node& answer) {
  Names words = split(replaced(answer.text, ",", " "), " ");
  std::erase(words, "");
  return words;
}

Names ask_for_players(const Dialogue& dialogue) {
  Names players;
  ask_until_read(dialogue, "Who played? Give their names, with commas between:", [&](const Node& answer) {
    players = split(answer.text, ",");
    for (const std::string& name : players) {
      if (name.empty() || std::ranges::count(players, name) > 1)
        fail({}, "each player needs a different name");
    }
    if (players.size() > kMaxPlayers) fail({}, fmt::format("a game is limited to {} players", kMaxPlayers));
  });
  return players;
}

/// "A!" is a stake, and "-" a spoiled ballot.
std::string vote_for(const std::string& word) {
  if (word == "-") return "spoiled";
  return word.ends_with('!') ? "stake " + word.substr(0, word.size() - 1) : word;
}

Node turn_from(const Names& words, const Names& players) {
  constexpr std::size_t kTotals = 2;
  if (words.size() != kTotals + players.size())
    fail({},
         fmt::format("expected two totals and {} vote{}", players.size(), players.size() == 1 ? "" : "s"));
  Node votes = map_node({}, "votes");
  for (const std::string& name : players)
    votes.items.push_back(scalar_node(vote_for(words[kTotals + votes.items.size()]), name));
  return map_node({list_node({scalar_node(words[0]), scalar_node(words[1])}, "rolls"), votes});
}

}  // namespace

Node ask_for_paper_game(const Dialogue& dialogue, const Rules& rules) {
  const Names players = ask_for_players(dialogue);
  dialogue.show(
      fmt::format("For each turn, give what A and B rolled and then the votes of {}, as in: 3 2 {}\n"
                  "A spoiled ballot is -.{} An empty line stops early.\n",
                  fmt::join(players, ", "), fmt::join(Names(players.size(), "A"), " "),
                  rules.stakes.is_on ? " A stake is A! or B!." : ""));
  Node game = map_node({list_node({}, "primaries")});
  bool is_over = false;
  while (!is_over) {
    ask_until_read(
        dialogue, fmt::format("Turn {}:", game.items.front().items.size() + 1), [&](const Node& answer) {
          is_over = answer.text.empty();
          if (is_over) return;
          Node longer = game;
          longer.items.front().items.push_back(turn_from(words_of(answer), players));
          Diagnostics told_at_the_end;
          is_over = find_field(score_paper_game(longer, rules, told_at_the_end).json, "finished")->is_true();
          game = std::move(longer);
        });
  }
  return game;
}

}  // namespace hustings::superdelegate
