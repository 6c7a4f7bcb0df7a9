#include "generator/games/superdelegate/paper_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/die.hpp"

namespace hustings::superdelegate {
namespace {

class PaperGame {
 public:
  PaperGame(const Rules& rules, Diagnostics& diagnostics) : rules_(rules), diagnostics_(diagnostics) {}

  Report count(const Node& primaries) {
    for (const Node& turn : primaries.as_list()) meet_players(turn);
    if (!players_.empty() && std::cmp_less(players_.size(), rules_.players.min)) {
      diagnostics_.warn(primaries.key_where, fmt::format("only {} voted, and the game is for {} or more",
                                                         players_.size(), rules_.players.min));
    }
    for (const Node& turn : primaries.items) play(turn);
    diagnostics_.stop_on_error();
    return report(primaries.key_where);
  }

 private:
  void meet_players(const Node& turn) {
    const Node* votes = turn.find("votes");
    if (votes == nullptr) return;
    for (const Node& vote : votes->as_map()) {
      if (std::ranges::count(players_, vote.key) > 0) continue;
      if (players_.size() == kMaxPlayers)
        fail(vote.key_where, fmt::format("a game is limited to {} players", kMaxPlayers));
      players_.push_back(vote.key);
    }
  }

  void play(const Node& turn) {
    const Fields fields(turn, {"rolls", "votes"}, diagnostics_);
    if (race_.nominee(rules_)) {
      fail(turn.where, fmt::format("turn {} comes after the end: the race stopped with turn {}",
                                   race_.played + 1, race_.played));
    }
    if (race_.has_ended(rules_)) require_ruling(Ruling::tied_finish, turn.where);
    Players stakers;
    diagnostics_.attempt([&] { stars_.open_box(read_ballots(fields["votes"], stakers)); });
    const PerCandidate<int> totals = read_totals(fields["rolls"]);
    stars_.settle_stakes(rules_, stakers, race_.delegates, totals);
    const Race before = race_;
    race_.hold_primary(rules_, totals);
    log_ += fmt::format("{:>4}", race_.played);
    for (const Candidate candidate : kCandidates) {
      log_ +=
          fmt::format("{:>9}{:>6}{}{:>10}", rules_.dice_for(before.delegates[candidate]), totals[candidate],
                      ahead(totals) == candidate ? '*' : ' ', race_.delegates[candidate]);
    }
    log_ += '\n';
  }

  /// A wrong total stops the count, since every later turn's dice depend on it.
  PerCandidate<int> read_totals(const Node& rolls) const {
    const PerCandidate<int> totals = read_pair(rolls, kMaxDelegates);
    const int turn = race_.played + 1;
    for (const Candidate candidate : kCandidates) {
      const int dice = rules_.dice_for(race_.delegates[candidate]);
      if (totals[candidate] >= dice && totals[candidate] <= dice * Die::kSides) continue;
      fail(rolls.items[static_cast<std::size_t>(candidate)].where,
           fmt::format("turn {}: {} cannot roll {}", turn, id_of(candidate), totals[candidate]),
           fmt::format("on {} delegates it rolls {} {}, for {} to {}", race_.delegates[candidate], dice,
                       dice == 1 ? "die" : "dice", dice, dice * Die::kSides));
    }
    if (!ahead(totals)) require_ruling(Ruling::tied_primary, rolls.where);
    if (!ahead(totals) && rules_.rulings[Ruling::tied_primary] == Reading::reroll) {
      fail(rolls.where, fmt::format("turn {}: equal totals are rolled again", turn),
           "give the totals that settled it");
    }
    return totals;
  }

  Ballots read_ballots(const Node& votes, Players& stakers) const {
    Ballots ballots;
    for (const Player player : Players::first(static_cast<int>(players_.size()))) {
      const std::string& name = players_[static_cast<std::size_t>(player)];
      const Node* vote = votes.find(name);
      if (vote == nullptr || vote->kind == Node::Kind::empty) {
        diagnostics_.warn(votes.key_where,
                          fmt::format("turn {}: {} has no ballot, and earns nothing", race_.played + 1, name),
                          fmt::format("if that is right, write '{}: spoiled'", name));
      } else if (vote->text == "A" || vote->text == "a") {
        ballots[Candidate::a].add(player);
      } else if (vote->text == "B" || vote->text == "b") {
        ballots[Candidate::b].add(player);
      } else if (const std::string text = lower_case(vote->text); text == "stake a" || text == "stake b") {
        require_stake_left(player, *vote);
        ballots[text == "stake a" ? Candidate::a : Candidate::b].add(player);
        stakers.add(player);
      } else if (vote->as_text() != "spoiled") {
        diagnostics_.error(
            vote->where, fmt::format("turn {}: unknown vote '{}'", race_.played + 1, vote->text),
            rules_.stakes.is_on ? "expected A, B, stake A, stake B or spoiled" : "expected A, B or spoiled");
      }
    }
    return ballots;
  }

  void require_stake_left(Player player, const Node& vote) const {
    if (!rules_.stakes.is_on) fail(vote.where, "this game has no stakes", "count it with --variant stakes");
    if (!stars_.can_stake(rules_, player)) {
      fail(vote.where, fmt::format("turn {}: {} has made all {} stakes already", race_.played + 1, vote.key,
                                   rules_.stakes.each));
    }
  }

  void require_ruling(Ruling gap, const Location& where) const {
    if (rules_.rulings[gap] == Reading::none) fail_without_ruling(where, kRulings[gap].id);
  }

  Report report(const Location& where) const {
    const auto nominee = race_.nominee(rules_);
    const int a = race_.delegates[Candidate::a];
    const int b = race_.delegates[Candidate::b];
    Report result{
        "Turn   A dice  roll  delegates   B dice  roll  delegates\n" + log_ + "* won the primary\n\n",
        {{"primaries", race_.played},
         {"delegates", List{a, b}},
         {"finished", nominee.has_value()},
         {"nominee", nominee ? Value(id_of(*nominee)) : Value()}}};
    if (!nominee) {
      result.text += fmt::format("A has {} delegates and B has {}. {}\n", a, b,
                                 race_.has_ended(rules_) ? "The finish is tied." : "The race is not over.");
      return result;
    }
    result.text += fmt::format("{} is the nominee, by {} delegates to {}.\n", id_of(*nominee), std::max(a, b),
                               std::min(a, b));
    const Players top = stars_.top_scorers(rules_, *nominee, static_cast<int>(players_.size()));
    if (top.size() > 1) require_ruling(Ruling::tied_score, where);
    Record scores;
    List winners;
    for (const Player player : Players::first(static_cast<int>(players_.size()))) {
      const std::string& name = players_[static_cast<std::size_t>(player)];
      const int points = stars_.points(rules_, *nominee, player);
      scores.emplace_back(name, points);
      if (top.has(player)) winners.emplace_back(name);
      result.text += fmt::format("{:>6}  {}{}\n", points, name, top.has(player) ? " (wins)" : "");
    }
    result.json.insert(result.json.end(), {{"scores", scores}, {"winners", winners}});
    return result;
  }

  const Rules& rules_;
  Diagnostics& diagnostics_;
  Names players_;
  Race race_;
  Stars stars_;
  std::string log_;
};

}  // namespace

Report score_paper_game(const Node& file, const Rules& rules, Diagnostics& diagnostics) {
  return PaperGame(rules, diagnostics).count(Fields(file, {"primaries"}, diagnostics)["primaries"]);
}

}  // namespace hustings::superdelegate
