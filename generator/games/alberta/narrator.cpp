#include "generator/games/alberta/narrator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hustings::alberta {
namespace {

std::size_t place(auto index) { return static_cast<std::size_t>(index); }

const char* count_roll(Count::Stage stage) {
  switch (stage) {
    case Count::Stage::waffle: return "waffle-tie";
    case Count::Stage::oil_bust: return "oil-bust";
    case Count::Stage::oil_boom: return "oil-boom";
    case Count::Stage::leader: return "lead-tie";
    default: return "correction";
  }
}

}  // namespace

std::string notation_of(Move move, const Data& data) {
  switch (move.kind) {
    case Move::Kind::roll: return fmt::format("roll {}", move.value);
    case Move::Kind::draw: return "draw " + data.card_labels[place(move.value)].id;
    case Move::Kind::act: return std::string(kActionIds[static_cast<Action>(move.value)]);
    case Move::Kind::name:
      return "name " +
             (move == Move::name(Bloc::undecided) ? "undecided" : data.party_ids[place(move.value)]);
    case Move::Kind::spend: return fmt::format("spend {}", move.value);
    case Move::Kind::pray: return move == Move::pray(Prayer::boom) ? "boom" : "peace";
    case Move::Kind::pick: return fmt::format("option {}", move.value + 1);
    case Move::Kind::travel: return fmt::format("move {}", move.value);
    case Move::Kind::accept: return "accept";
    case Move::Kind::decline: break;
  }
  return "decline";
}

Value CampaignNarrator::name_of(Bloc holder) const {
  if (holder == Bloc::undecided) return find_field(data_.values, "undecided")->member("mention", {});
  return data_.field_of(as_party(holder), "short");
}

const Value& CampaignNarrator::card_field(CardId card, const char* field) const {
  return data_.printed_cards.at(place(card)).member(field, {});
}

const Value& CampaignNarrator::space_name(int space) const {
  const Value& spaces = find_field(data_.values, "board")->member("spaces", {});
  return spaces.as<List>()->at(place(space)).member("name", {});
}

std::string CampaignNarrator::by_party(const PerParty<int>& counts) const {
  Names items;
  for (const Party party : kAllParties)
    items.push_back(fmt::format("{} {}", tell_.say(name_of(party)), counts[party]));
  return fmt::format("{}", fmt::join(items, ", "));
}

std::pair<std::string, Party> CampaignNarrator::roll_awaited(const State& state) {
  switch (state.phase) {
    case Phase::poll_roll: return {"polls", state.mover};
    case Phase::incumbent_roll: return {"incumbent", state.mover};
    case Phase::movement_roll: return {"move", state.mover};
    case Phase::second_movement_roll: return {"second-die", state.mover};
    case Phase::doorknock_roll: return {"doorknock", state.mover};
    case Phase::oppo_roll: return {"oppo", state.mover};
    case Phase::card_table_roll: return {"card", state.mover};
    case Phase::debate_roll: return {"debate", state.yet_to_speak.front()};
    case Phase::count_roll: return {count_roll(state.count.stage), state.mover};
    default: return {"rival", state.mover};
  }
}

std::string CampaignNarrator::headline(const State& state, Move move) const {
  const Value who = name_of(state.phase == Phase::coalition ? state.target : state.mover);
  const auto did = [&](const std::string& deed, const Value& what = {}) {
    return tell_("did." + deed, {{"party", who}, {"what", what}});
  };
  switch (move.kind) {
    case Move::Kind::roll: {
      const auto [purpose, roller] = roll_awaited(state);
      return tell_(
          "rolled." + purpose,
          {{"party", name_of(roller)}, {"roll", move.value}, {"shown", name_of(shown_by(Die(move.value)))}});
    }
    case Move::Kind::draw: return did("draw", card_field(static_cast<CardId>(move.value), "title"));
    case Move::Kind::name:
      return did(state.phase == Phase::courtship ? "court" : "name", name_of(static_cast<Bloc>(move.value)));
    case Move::Kind::spend: return did("spend", data_.coins(move.value));
    case Move::Kind::pick: return did("option", move.value + 1);
    case Move::Kind::travel: return did("move", move.value);
    case Move::Kind::act:
    case Move::Kind::pray: return did(notation(move));
    default: break;
  }
  const bool yes = move == Move::accept();
  if (state.phase == Phase::hire) return did(yes ? "hire" : "not-hire", card_field(state.card, "title"));
  if (state.phase == Phase::courtship) return did("court-nobody");
  return did(yes ? "join" : "refuse");
}

void CampaignNarrator::add_changes(Party party, const State& before, const State& after,
                                   Names& changes) const {
  const Leader& was = before.leaders[party];
  const Leader& is = after.leaders[party];
  const auto note = [&](bool has_changed, const std::string& what, const Value& from, const Value& to) {
    if (has_changed)
      changes.push_back(tell_("changed." + what, {{"party", name_of(party)}, {"from", from}, {"to", to}}));
  };
  // In the quick game all move together, which is told once.
  const bool is_carried = after.tour.has_begun() && party != after.tour.traveller;
  note(was.space != is.space && !is_carried, "space", {}, space_name(is.space));
  note(before.polls[party] != after.polls[party], "polls", percent(before.polls[party]),
       percent(after.polls[party]));
  note(was.money != is.money, "money", data_.coins(was.money), data_.coins(is.money));
  note(before.waffle[party] != after.waffle[party], "waffle", before.waffle[party], after.waffle[party]);
  note(after.in_lake == party && before.in_lake != party, "lake", {}, {});
  const int sat_out = is.turns_sat_out - was.turns_sat_out;
  note(is.missed_turns + sat_out > was.missed_turns, "to-miss", {}, is.missed_turns + sat_out);
  note(sat_out > 0, "missed", {}, is.missed_turns);
}

std::string CampaignNarrator::move_and_changes(const State& before, Move move, const State& after) const {
  Names changes;
  for (const Party party : kAllParties) add_changes(party, before, after, changes);
  if (before.polls.undecided != after.polls.undecided)
    changes.push_back(tell_("changed.undecided", {{"from", percent(before.polls.undecided)},
                                                  {"to", percent(after.polls.undecided)}}));
  if (before.oil != after.oil)
    changes.push_back(tell_("changed.oil", {{"from", money(before.oil)}, {"to", money(after.oil)}}));
  return tell_(changes.empty() ? "move" : "move-and-changes",
               {{"move", headline(before, move)}, {"changes", fmt::format("{}", fmt::join(changes, ", "))}});
}

std::string CampaignNarrator::tell(const State& before, Move move, const State& after) const {
  const Count& count = after.count;
  std::string line = move_and_changes(before, move, after);
  if (before.count.vote != count.vote) line += " " + tell_("night.vote", {{"figures", by_party(count.vote)}});
  if (before.count.seats != count.seats)
    line += " " + tell_("night.seats", {{"figures", by_party(count.seats)}, {"total", total(count.seats)}});
  return line;
}

std::string CampaignNarrator::result(const State& state) const {
  List winners;
  for (const Party party : state.winners) winners.push_back(name_of(party));
  return winners.empty() ? tell_("nobody-wins") : tell_("won-by", {{"winners", winners}});
}

}  // namespace hustings::alberta
