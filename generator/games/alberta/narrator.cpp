#include "generator/games/alberta/narrator.hpp"

#include <fmt/format.h>

#include "generator/games/alberta/count_sheet.hpp"

namespace hustings::alberta {
namespace {

std::size_t place(auto index) { return static_cast<std::size_t>(index); }

}  // namespace

std::string CampaignNarrator::name_of(Bloc holder) const {
  return holder == Bloc::undecided ? "the undecided" : source_of(data_.field_of(as_party(holder), "short"));
}

std::string CampaignNarrator::by_party(const PerParty<int>& counts) const {
  Names items;
  for (const Party party : kAllParties) items.push_back(fmt::format("{} {}", name_of(party), counts[party]));
  return fmt::format("{}", fmt::join(items, ", "));
}

std::string CampaignNarrator::notation(Move move) const {
  switch (move.kind) {
    case Move::Kind::roll: return fmt::format("roll {}", move.value);
    case Move::Kind::draw: return "draw " + data_.card_labels[place(move.value)].id;
    case Move::Kind::act: return std::string(kActionIds[static_cast<Action>(move.value)]);
    case Move::Kind::name:
      return "name " +
             (move == Move::name(Bloc::undecided) ? "undecided" : data_.party_ids[place(move.value)]);
    case Move::Kind::spend: return fmt::format("spend {}", move.value);
    case Move::Kind::pray: return move == Move::pray(Prayer::boom) ? "boom" : "peace";
    case Move::Kind::pick: return fmt::format("option {}", move.value + 1);
    case Move::Kind::accept: return "accept";
    case Move::Kind::decline: break;
  }
  return "decline";
}

std::string CampaignNarrator::roll_headline(const State& state, Die die) const {
  const std::string shown = fmt::format("the party die shows {}", name_of(shown_by(die)));
  const std::string mover = name_of(state.mover);
  switch (state.phase) {
    case Phase::poll_roll: return "For the starting polls, " + shown;
    case Phase::incumbent_roll: return "For the incumbent, " + shown;
    case Phase::movement_roll: return fmt::format("{}: rolls {}", mover, die.pips());
    case Phase::oppo_roll: return fmt::format("{}: rolls {} for oppo", mover, die.pips());
    case Phase::card_table_roll: return fmt::format("{}: rolls {} on the card", mover, die.pips());
    case Phase::debate_roll:
      return fmt::format("{}: rolls {} in the debate", name_of(state.yet_to_speak.front()), die.pips());
    case Phase::count_roll: return fmt::format("Rolling {}, {}", purpose_of(state.count.stage), shown);
    default: return mover + ": " + shown;
  }
}

std::string CampaignNarrator::headline(const State& state, Move move) const {
  static constexpr EnumArray<Action, const char*, kActionCount> kDeeds{
      {"doorknocks", "dogwhistles", "mails pamphlets", "fundraises", "advertises", "digs for oppo", "prays",
       "takes a card"}};
  const bool yes = move == Move::accept();
  const std::string who = name_of(state.phase == Phase::coalition ? state.target : state.mover) + ": ";
  switch (move.kind) {
    case Move::Kind::roll: return roll_headline(state, Die(move.value));
    case Move::Kind::draw: return who + "draws " + data_.card_labels[place(move.value)].name;
    case Move::Kind::act: return who + kDeeds[static_cast<Action>(move.value)];
    case Move::Kind::name:
      return who + (state.phase == Phase::courtship ? "courts " : "names ") +
             name_of(static_cast<Bloc>(move.value));
    case Move::Kind::spend:
      return fmt::format("{}spends {} {}", who, move.value, move.value == 1 ? "coin" : "coins");
    case Move::Kind::pray:
      return who + (move == Move::pray(Prayer::boom) ? "asks for a boom" : "asks for world peace");
    case Move::Kind::pick: return fmt::format("{}takes option {}", who, move.value + 1);
    default: break;
  }
  if (state.phase == Phase::hire)
    return who + (yes ? "hires " : "does not hire ") + data_.card_labels[place(state.card)].name;
  if (state.phase == Phase::courtship) return who + "courts nobody";
  return who + (yes ? "joins the coalition" : "refuses the coalition");
}

void CampaignNarrator::add_changes(Party party, const State& before, const State& after,
                                   Names& changes) const {
  const Leader& was = before.leaders[party];
  const Leader& is = after.leaders[party];
  const auto note = [&](int from, int to, std::string_view unit) {
    if (from != to) changes.push_back(fmt::format("{} {} to {}{}", name_of(party), from, to, unit));
  };
  if (was.space != is.space) changes.push_back("on to " + data_.space_labels[place(is.space)].name);
  note(before.polls[party], after.polls[party], "%");
  note(was.money, is.money, " coins");
  note(before.waffle[party], after.waffle[party], " on the waffle");
  if (after.in_lake == party && before.in_lake != party)
    changes.push_back(name_of(party) + " into the Lake of Fire");
  if (is.missed_turns > was.missed_turns)
    changes.push_back(fmt::format("{} to miss {}", name_of(party), is.missed_turns));
}

std::string CampaignNarrator::tell(const State& before, Move move, const State& after) const {
  Names changes;
  for (const Party party : kAllParties) add_changes(party, before, after, changes);
  if (before.polls.undecided != after.polls.undecided)
    changes.push_back(fmt::format("undecided {} to {}%", before.polls.undecided, after.polls.undecided));
  if (before.oil != after.oil) changes.push_back(fmt::format("oil ${} to ${}", before.oil, after.oil));
  std::string line =
      headline(before, move) + (changes.empty() ? "." : fmt::format("; {}.", fmt::join(changes, ", ")));
  if (before.count.vote != after.count.vote)
    line += fmt::format(" The vote: {}.", by_party(after.count.vote));
  if (before.count.seats != after.count.seats)
    line += fmt::format(" Seats: {}; {} in all.", by_party(after.count.seats), total(after.count.seats));
  return line;
}

std::string CampaignNarrator::result(const State& state) const {
  Names winners;
  for (const Party party : state.winners) winners.push_back(name_of(party));
  return winners.empty() ? "The government falls, and nobody wins."
                         : fmt::format("Won by: {}.", fmt::join(winners, " and "));
}

}  // namespace hustings::alberta
