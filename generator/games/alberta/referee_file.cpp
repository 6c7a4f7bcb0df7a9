#include "generator/games/alberta/referee_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hustings::alberta {
namespace {

using Kind = FactSpec::Kind;

const Names& aim_ids() {
  static const Names kIds{"strongest", "weakest",   "waffle",    "richest",
                          "exposed",   "incumbent", "undecided", "nobody"};
  return kIds;
}

/// In the order of `Question`.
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
      {"card",
       Kind::choice,
       {0, static_cast<int>(cards.size()) - 1},
       [cards](int card) { return cards[static_cast<std::size_t>(card)].member("title", {}); },
       card_ids},
      {"suitor", Kind::choice, parties, mention, data.party_ids},
      {"seats", Kind::amount, any}};
}

/// Only what lies on the table when the question comes up. On election night the track shows seats.
std::vector<std::size_t> facts_in_view(Question question) {
  SmallSet<Fact> facts = SmallSet<Fact>::first(static_cast<int>(Fact::card));
  if (question >= Question::hire && question <= Question::card_loss) facts.add(Fact::card);
  if (question == Question::courtship || question == Question::coalition)
    facts = {Fact::party, Fact::incumbent, Fact::seats};
  if (question == Question::coalition) facts.add(Fact::suitor);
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

class RefereeReader {
 public:
  RefereeReader(const GameFiles& files, const Node& file, const Data& data)
      : files_(files),
        data_(data),
        fields_(file, {"simulation", "levels", "characters", "tables", "ties", "example"}, files.diagnostics),
        sheet_(files, fields_, fact_specs(data)) {}

  RefereeFile read() {
    const auto section = [&](const char* name, Value (RefereeReader::*reader)(const Node&)) {
      files_.diagnostics.attempt([&] { values_.emplace_back(name, (this->*reader)(fields_[name])); });
    };
    section("tables", &RefereeReader::shared_tables);
    section("characters", &RefereeReader::characters);
    section("ties", &RefereeReader::ties);
    files_.diagnostics.attempt([&] { read_handicaps(fields_["levels"]); });
    return {sheet_, CampaignReferee(sheet_.tables(), ties_), levels_, fields_["example"], values_};
  }

 private:
  TableSpec spec_for(Question question, Value code) const {
    auto [group, answers] = answers_to(question);
    const auto word = [&catalogue = files_.catalogue, kind = group](const std::string& id) {
      return catalogue.phrase(kind == "action" ? fmt::format("actions.{}.name", id)
                                               : fmt::format("referee.do.{}.{}", kind, id));
    };
    return {std::move(code),
            facts_in_view(question),
            std::move(answers),
            word,
            {{CampaignReferee::offers(question, data_.board)}},
            question == Question::coalition};
  }

  Value shared_tables(const Node& node) {
    const Fields fields(node, table_ids(), files_.diagnostics, "table");
    Record tables;
    for (const std::string& id : table_ids()) {
      const auto question = static_cast<Question>(tables.size());
      const std::string code(1, static_cast<char>('A' + tables.size()));
      tables.emplace_back(id,
                          Record{{"id", id},
                                 {"code", code},
                                 {"title", files_.catalogue.phrase("referee.tables." + id)},
                                 {"rows", sheet_.read_table(files_, fields[id], spec_for(question, code))}});
    }
    return tables;
  }

  Value characters(const Node& node) {
    const Fields cast(node, data_.party_ids, files_.diagnostics, "party");
    Record all;
    for (const Party party : kAllParties) {
      const std::string& id = data_.id_of(party);
      const Fields fields(cast[id], {"title", "flavour", "rows"}, files_.diagnostics);
      TableSpec spec = spec_for(Question::action, data_.field_of(party, "code"));
      std::erase(spec.facts, static_cast<std::size_t>(Fact::party));
      const auto text = [&](const char* key) {
        return files_.catalogue.add(fmt::format("referee.{}.{}", id, key), fields[key]);
      };
      all.emplace_back(id, Record{{"party", data_.parties[party]},
                                  {"title", text("title")},
                                  {"flavour", fields.find("flavour") == nullptr ? Value() : text("flavour")},
                                  {"rows", sheet_.read_table(files_, fields["rows"], spec)}});
    }
    return all;
  }

  Value ties(const Node& node) {
    const Names measures(aim_ids().begin(), aim_ids().begin() + static_cast<int>(Aim::undecided));
    List printed;
    for (const Node& name : node.as_list()) {
      const auto aim = static_cast<Aim>(name.as_choice(measures, "tie-break"));
      if (std::ranges::count(ties_, aim) > 0)
        fail(name.where, fmt::format("the list has '{}' twice", name.text));
      ties_.push_back(aim);
      printed.push_back(files_.catalogue.phrase("referee.do.aim." + name.text));
    }
    return printed;
  }

  void read_handicaps(const Node& node) {
    constexpr int kMost = 100;
    read_levels(node, {"money", "waffle", "debate", "oppo"}, files_.diagnostics,
                [&](Level level, const Fields& numbers) {
                  const auto number = [&](const char* key) {
                    return numbers.find(key) == nullptr ? 0 : numbers[key].as_int(-kMost, kMost);
                  };
                  levels_[level] = {number("money"), number("waffle"), number("debate"), number("oppo")};
                });
  }

  const GameFiles& files_;
  const Data& data_;
  Fields fields_;
  RefereeSheet sheet_;
  std::vector<Aim> ties_;
  PerLevel<Handicap> levels_;
  Record values_;
};

}  // namespace

std::optional<RefereeFile> read_referee(const GameFiles& files, const Data& data) {
  const std::optional<Node> file = files.find("referee");
  if (!file) return std::nullopt;
  RefereeFile read = RefereeReader(files, *file, data).read();
  files.diagnostics.stop_on_error();
  return read;
}

}  // namespace hustings::alberta
