// What a person at the terminal sees of a campaign.

#include <fmt/format.h>

#include "generator/games/alberta/narrator.hpp"

namespace hustings::alberta {
namespace {

std::string table_row(const Names& cells, const std::vector<std::size_t>& widths) {
  std::string line;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool is_number = i > 0 && i + 2 < cells.size();
    line += is_number ? fmt::format("{:>{}}  ", cells[i], widths[i])
                      : fmt::format("{:<{}}  ", cells[i], widths[i]);
  }
  return "  " + line.erase(line.find_last_not_of(' ') + 1) + "\n";
}

}  // namespace

const Value& CampaignNarrator::card_field(CardId card, const char* field) const {
  return data_.printed_cards.at(static_cast<std::size_t>(card)).member(field, {});
}

std::string CampaignNarrator::remarks(const State& state, Party party, const Say& say) const {
  const Leader& leader = state.leaders[party];
  Names notes;
  if (party == state.incumbent) notes.emplace_back("incumbent");
  if (state.in_lake == party) notes.emplace_back("in the Lake");
  if (leader.missed_turns > 0) notes.push_back(fmt::format("misses {}", leader.missed_turns));
  for (std::size_t card = 0; card < data_.cards.size(); ++card) {
    if (leader.staff[card]) notes.push_back(say(card_field(static_cast<CardId>(card), "title")));
  }
  return fmt::format("{}", fmt::join(notes, ", "));
}

std::string CampaignNarrator::table(const State& state, Players bots, const Say& say) const {
  const bool counted = state.phase >= Phase::courtship && state.phase != Phase::stuck;
  std::vector<Names> rows{{"", counted ? "Seats" : "Polls", "Waffle", "Money", "Space", ""}};
  for (const Party party : kAllParties) {
    const Leader& leader = state.leaders[party];
    rows.push_back({name_of(party) + (bots.has(player(party)) ? "" : " (you)"),
                    counted ? std::to_string(state.count.seats[party]) : say(percent(state.polls[party])),
                    std::to_string(state.waffle[party]), say(data_.coins(leader.money)),
                    fmt::format("{:>2} {}", leader.space,
                                data_.space_labels[static_cast<std::size_t>(leader.space)].name),
                    remarks(state, party, say)});
  }
  std::vector<std::size_t> widths(rows.front().size());
  for (const Names& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Names& row : rows) text += table_row(row, widths);
  if (counted) return text;
  const std::string debate = state.debate_held ? "is over" : fmt::format("is space {}", data_.board.debate);
  return text + fmt::format("  Undecided {}. Oil {} ({}). The Debate {}, and Election Day is space {}.\n",
                            say(percent(state.polls.undecided)), say(money(state.oil)),
                            oil_zone(data_.rules.oil, state.oil), debate, data_.board.election_day());
}

bool CampaignNarrator::opens_turn(const State& state) const {
  return state.phase == Phase::action || state.phase == Phase::courtship || state.phase == Phase::coalition;
}

std::string CampaignNarrator::question(const State& state) const {
  const std::string who = name_of(static_cast<Party>(state.prompt.player));
  switch (state.phase) {
    case Phase::action: return who + ", which action?";
    case Phase::ad_spend: return who + ", how much do you spend?";
    case Phase::prayer: return who + ", what do you pray for?";
    case Phase::card_option: return who + ", which option?";
    case Phase::hire: return who + ", do you hire?";
    case Phase::courtship: return who + ", you have no majority. Whom do you court?";
    case Phase::coalition: return fmt::format("{}, do you join {}?", who, name_of(state.count.leader));
    default: return who + ", whom do you name?";
  }
}

std::string CampaignNarrator::offer(const State& state, Move move, const Say& say) const {
  const Rules::Oil& oil = data_.rules.oil;
  switch (move.kind) {
    case Move::Kind::act: {
      const Value& action =
          find_field(data_.values, "actions")->member(kActionIds[static_cast<Action>(move.value)], {});
      return fmt::format("{}. {}", say(action.member("name", {})), say(action.member("brief", {})));
    }
    case Move::Kind::name: return name_of(static_cast<Bloc>(move.value));
    case Move::Kind::spend: return say(data_.coins(move.value));
    case Move::Kind::pray:
      return move == Move::pray(Prayer::boom) ? "A boom: oil up " + say(money(oil.boom))
                                              : "World peace: oil down " + say(money(oil.peace));
    case Move::Kind::pick: return fmt::format("The card's option {}", move.value + 1);
    case Move::Kind::accept: return "Yes";
    default: return state.phase == Phase::courtship ? "Nobody" : "No";
  }
}

std::string CampaignNarrator::announce(const State& before, Move move, const State& after,
                                       const Say& say) const {
  std::string text = (before.phase == Phase::movement_roll ? "\n" : "") + tell(before, move, after) + "\n";
  if (move.kind != Move::Kind::draw) return text;
  const auto card = static_cast<CardId>(move.value);
  const Value& salary = card_field(card, "salary");
  return text + fmt::format("    \"{}{}\"\n", salary.is_none() ? "" : "Salary " + say(salary) + ". ",
                            say(card_field(card, "text")));
}

}  // namespace hustings::alberta
