#include "generator/games/alberta/referee_specs.hpp"

namespace hustings::alberta {
namespace {

/// Only what lies on the table when the question comes up. On election night the track shows seats.
std::vector<std::size_t> facts_in_view(Question question) {
  SmallSet<Fact> facts = SmallSet<Fact>::first(static_cast<int>(Fact::card));
  if (question >= Question::hire && question <= Question::card_loss) facts.add(Fact::card);
  if (question == Question::courtship || question == Question::coalition)
    facts = {Fact::party, Fact::incumbent, Fact::seats};
  if (question == Question::coalition) facts.add(Fact::suitor);
  if (question == Question::action) facts.remove(Fact::party);
  std::vector<std::size_t> indices;
  for (const Fact fact : facts) indices.push_back(static_cast<std::size_t>(fact));
  return indices;
}

/// The group of messages that words a table's answers, and their ids by value.
std::pair<std::string, Names> answers_to(Question question) {
  switch (question) {
    case Question::action: return {"action", {kActionIds.begin(), kActionIds.end()}};
    case Question::ad_spend: return {"spend", {"all", "all-but-one", "half", "one"}};
    case Question::prayer: return {"pray", {"boom", "peace"}};
    case Question::hire: return {"hire", {"accept", "decline"}};
    case Question::option: return {"option", {"first", "second", "last"}};
    case Question::coalition: return {"coalition", {"accept", "decline"}};
    default: break;
  }
  Names aims = aim_ids();
  if (question != Question::dogwhistle) aims[static_cast<std::size_t>(Aim::undecided)].clear();
  if (question != Question::courtship) aims[static_cast<std::size_t>(Aim::nobody)].clear();
  return {"aim", aims};
}

}  // namespace

using Kind = FactSpec::Kind;

const Names& aim_ids() {
  static const Names kIds{"strongest", "weakest",   "waffle",    "richest",
                          "exposed",   "incumbent", "undecided", "nobody"};
  return kIds;
}

const Names& table_ids() {
  static const Names kIds{"dogwhistle", "ad-target", "ad-spend",  "oppo",      "prayer",   "hire",
                          "option",     "card-gain", "card-loss", "courtship", "coalition"};
  return kIds;
}

std::vector<FactSpec> fact_specs(const Data& data) {
  const auto coins = [&data](int count) { return data.coins(count); };
  const auto mention = [&data](int party) { return data.field_of(static_cast<Party>(party), "mention"); };
  const List& cards = data.printed_cards;
  Names card_ids;
  for (const Label& card : data.card_labels) card_ids.push_back(card.id);
  const Interval any{0, kLargestFact};
  const Interval parties{0, kPartyCount - 1};
  return {
      {"party", Kind::choice, parties, mention, data.party_ids},
      {"incumbent"},
      {"first"},
      {"last"},
      {"debate_held"},
      {"oil_boom"},
      {"oil_bust"},
      {"oil", Kind::amount, {data.rules.oil.min, data.rules.oil.max}, [](int price) { return money(price); }},
      {"money", Kind::amount, any, coins},
      {"takings", Kind::amount, any, coins},
      {"undecided", Kind::amount, {0, kEveryone}, [](int points) { return percent(points); }},
      {"waffle_ahead", Kind::amount, any},
      {"waffle_behind", Kind::amount, any},
      {"spaces_left", Kind::amount, {0, data.board.election_day()}},
      {"waffle_gap", Kind::amount, any},
      {"doorknock_staff"},
      {"dogwhistle_staff"},
      {"pamphlet_staff"},
      {"fundraise_staff"},
      {"ad_staff"},
      {"oppo_staff"},
      {"card",
       Kind::choice,
       {0, static_cast<int>(cards.size()) - 1},
       [cards](int card) { return cards[static_cast<std::size_t>(card)].member("title", {}); },
       card_ids},
      {"suitor", Kind::choice, parties, mention, data.party_ids},
      {"seats", Kind::amount, any}};
}

TableSpec table_spec(Question question, const Board& board) {
  return {{},
          facts_in_view(question),
          answers_to(question).second,
          {},
          {{CampaignReferee::offers(question, board)}},
          question == Question::coalition};
}

std::string code_of(Question question) { return {static_cast<char>('A' + static_cast<int>(question))}; }

std::string group_of_answers(Question question) { return answers_to(question).first; }

Value word_answer(const Catalogue& catalogue, Question question, const std::string& id) {
  return catalogue.phrase(question == Question::action
                              ? "actions." + id + ".name"
                              : "referee.do." + group_of_answers(question) + "." + id);
}

}  // namespace hustings::alberta
