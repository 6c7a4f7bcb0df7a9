// What a person at the terminal sees of a campaign.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/games/alberta/narrator.hpp"
#include "generator/rules/columns.hpp"

namespace hustings::alberta {

std::string CampaignNarrator::remarks(const State& state, Party party) const {
  const Leader& leader = state.leaders[party];
  Names notes;
  if (party == state.incumbent) notes.push_back(tell_("view.incumbent"));
  if (state.in_lake == party) notes.push_back(tell_("view.in-lake"));
  if (leader.missed_turns > 0) notes.push_back(tell_("view.misses", {{"turns", leader.missed_turns}}));
  for (std::size_t card = 0; card < data_.cards.size(); ++card) {
    if (leader.staff[card]) notes.push_back(tell_.say(card_field(static_cast<CardId>(card), "title")));
  }
  return fmt::format("{}", fmt::join(notes, ", "));
}

std::string CampaignNarrator::table(const State& state, Players bots, const Say& say) const {
  constexpr std::size_t kLastNumber = 3;
  const bool counted = state.phase >= Phase::courtship && state.phase != Phase::stuck;
  std::vector<Names> rows{{"", tell_(counted ? "view.seats" : "view.polls"), tell_("view.waffle"),
                           tell_("view.money"), tell_("view.space"), ""}};
  for (const Party party : kAllParties) {
    const Leader& leader = state.leaders[party];
    rows.push_back(
        {bots.has(player(party)) ? say(name_of(party)) : tell_("view.you", {{"party", name_of(party)}}),
         counted ? std::to_string(state.count.seats[party]) : say(percent(state.polls[party])),
         std::to_string(state.waffle[party]), say(data_.coins(leader.money)),
         fmt::format("{:>2} {}", leader.space, say(space_name(leader.space))), remarks(state, party)});
  }
  std::string text = in_columns(rows, kLastNumber);
  if (counted) return text;
  text += "  " + tell_("view.undecided-and-oil", {{"undecided", percent(state.polls.undecided)},
                                                  {"price", money(state.oil)},
                                                  {"zone", oil_zone(data_.rules.oil, state.oil)}});
  text += " " + tell_(state.debate_held ? "view.after-debate" : "view.before-debate",
                      {{"debate", data_.board.debate}, {"end", data_.board.election_day()}});
  if (state.tour.has_begun())
    text += " " + tell_("view.stops",
                        {{"made", static_cast<int>(state.tour.stops)}, {"allowed", data_.rules.quick.stops}});
  return text + "\n";
}

bool CampaignNarrator::opens_turn(const State& state) const {
  return state.phase == Phase::pace || state.phase == Phase::action || state.phase == Phase::courtship ||
         state.phase == Phase::coalition;
}

std::string CampaignNarrator::question(const State& state) const {
  const auto ask = [&](const std::string& what) {
    return tell_("ask." + what, {{"party", name_of(static_cast<Party>(state.prompt.player))},
                                 {"suitor", name_of(state.count.leader)}});
  };
  switch (state.phase) {
    case Phase::pace: return ask("pace");
    case Phase::action: return ask("action");
    case Phase::ad_spend: return ask("spend");
    case Phase::prayer: return ask("prayer");
    case Phase::card_option: return ask("option");
    case Phase::hire: return ask("hire");
    case Phase::courtship: return ask("court");
    case Phase::coalition: return ask("join");
    default: return ask("target");
  }
}

std::string CampaignNarrator::chance_question(const State& state) const {
  if (state.phase == Phase::card_draw) return tell_("ask.card", {{"party", name_of(state.mover)}});
  const auto [purpose, roller] = roll_awaited(state);
  return tell_("roll-for." + purpose, {{"party", name_of(roller)}});
}

std::string CampaignNarrator::action_in_brief(Action action) const {
  const Value& words = find_field(data_.values, "actions")->member(kActionIds[action], {});
  return fmt::format("{}. {}", tell_.say(words.member("name", {})), tell_.say(words.member("brief", {})));
}

std::string CampaignNarrator::offer(const State& state, Move move, const Say& say) const {
  const Rules::Oil& oil = data_.rules.oil;
  switch (move.kind) {
    case Move::Kind::act: return action_in_brief(static_cast<Action>(move.value));
    case Move::Kind::name: return say(name_of(static_cast<Bloc>(move.value)));
    case Move::Kind::spend: return say(data_.coins(move.value));
    case Move::Kind::pray:
      return tell_("offer." + notation(move),
                   {{"amount", money(move == Move::pray(Prayer::boom) ? oil.boom : oil.peace)}});
    case Move::Kind::pick: return tell_("offer.option", {{"number", move.value + 1}});
    case Move::Kind::travel: {
      const int goal = state.debate_held ? data_.board.election_day() : data_.board.debate;
      const int space = std::min(state.moving_leader().space + move.value, goal);
      List actions;
      for (const Action action : data_.board.actions_on(space))
        actions.push_back(
            find_field(data_.values, "actions")->member(kActionIds[action], {}).member("name", {}));
      return tell_(actions.empty() ? "offer.move" : "offer.move-and-act",
                   {{"roll", move.value}, {"space", space_name(space)}, {"actions", actions}});
    }
    case Move::Kind::accept: return tell_("offer.accept");
    case Move::Kind::decline:
      return tell_(state.phase == Phase::courtship ? "offer.nobody" : "offer.decline");
    default: return {};
  }
}

Names CampaignNarrator::other_names(const State& state, const Move& move) const {
  if (move.kind == Move::Kind::draw) {
    const Value& title = card_field(static_cast<CardId>(move.value), "title");
    return {std::to_string(move.value + 1), source_of(title), tell_.say(title)};
  }
  if (move == Move::name(Bloc::undecided)) {
    const Value& undecided = *find_field(data_.values, "undecided");
    return {tell_.say(undecided.member("code", {})), tell_.say(undecided.member("short", {})),
            offer(state, move, tell_.sayer())};
  }
  if (move.kind == Move::Kind::name) return data_.names_of(static_cast<Party>(move.value), tell_.sayer());
  if (move.kind == Move::Kind::act) {
    const Value& words = find_field(data_.values, "actions")->member(notation(move), {});
    return {tell_.say(words.member("name", {}))};
  }
  return move.kind == Move::Kind::roll ? Names() : Names{offer(state, move, tell_.sayer())};
}

std::string CampaignNarrator::help() const {
  std::string text = "\n";
  for (const Action action : Actions::first(kActionCount)) text += "  " + action_in_brief(action) + "\n";
  return text + "\n" + tell_("aim") + "\n";
}

std::string CampaignNarrator::read_out(CardId card) const {
  std::string text;
  if (const Value& flavour = card_field(card, "flavour"); !flavour.is_none())
    text += "    " + tell_("card.flavour", {{"flavour", flavour}}) + "\n";
  const Value& salary = card_field(card, "salary");
  return text + "    " +
         tell_(salary.is_none() ? "card.event" : "card.staff",
               {{"salary", salary}, {"rules", card_field(card, "text")}}) +
         "\n";
}

/// Straight after the move, since election night may follow it.
std::string CampaignNarrator::with_row(const std::string& announcement, const std::string& row) const {
  return std::string(announcement).insert(announcement.find('\n', 1) + 1, row);
}

std::string CampaignNarrator::announce(const State& before, Move move, const State& after,
                                       const Say& /*say*/) const {
  const bool opens_paragraph =
      before.phase == Phase::movement_roll || (before.phase == Phase::action && before.tour.has_begun());
  std::string text = (opens_paragraph ? "\n" : "") + move_and_changes(before, move, after) + "\n";
  if (move.kind == Move::Kind::draw) text += read_out(static_cast<CardId>(move.value));
  return text + night_steps(before, after);
}

}  // namespace hustings::alberta
