#include "generator/games/superdelegate/referee_file.hpp"

#include <fmt/format.h>

#include <numeric>

namespace hustings::superdelegate {
namespace {

constexpr Player kPerson{0};

Value read_bot(const GameFiles& files, const Node& node, int number, const Rules& rules,
               RefereeSheet& sheet) {
  const Fields fields(node, {"title", "code", "flavour", "rows"}, files.diagnostics);
  const std::string id = node.key_node().as_id();
  const auto text = [&](const char* key) {
    return files.catalogue.add(fmt::format("referee.{}.{}", id, key), fields[key]);
  };
  TableSpec spec = table_spec(rules.stakes.each > 0);
  spec.code = text("code");
  spec.word_answer = [&](const std::string& answer) {
    return files.catalogue.phrase("referee.do." + answer);
  };
  return Record{{"id", id},
                {"player", number},
                {"title", text("title")},
                {"flavour", fields.find("flavour") == nullptr ? Value() : text("flavour")},
                {"rows", sheet.read_table(files, fields["rows"], spec)}};
}

}  // namespace

std::vector<FactSpec> fact_specs(const Rules& rules) {
  using Kind = FactSpec::Kind;
  const Interval dice{rules.dice.min, rules.dice.max};
  return {{"lead", Kind::amount, {0, kLargestFact}},
          {"to_go", Kind::amount, {0, rules.race.target}},
          {"leader_dice", Kind::amount, dice},
          {"trailer_dice", Kind::amount, dice},
          {"trailer_more_dice"},
          {"leader_extra_dice", Kind::amount, {0, rules.dice.max - rules.dice.min}},
          {"trailer_extra_dice", Kind::amount, {0, rules.dice.max - rules.dice.min}}};
}

TableSpec table_spec(bool has_stakes) {
  const auto lead = static_cast<std::size_t>(Fact::lead);
  Names answers{"A", "B", "leader", "trailer"};
  std::vector with_leader{NominationReferee::legal_answers(false, false)};
  if (has_stakes) {
    answers.insert(answers.end(), {"stake-leader", "stake-trailer"});
    with_leader.push_back(NominationReferee::legal_answers(false, true));
  }
  std::vector<std::size_t> facts(kFactCount);
  std::iota(facts.begin(), facts.end(), 0);
  return {{},
          facts,
          answers,
          {},
          {{{NominationReferee::legal_answers(true, false)}, {{lead, {0, 0}}}},
           {with_leader, {{lead, {1, kLargestFact}}}}},
          true};
}

std::optional<RefereeFile> read_referee(const GameFiles& files, const Rules& rules) {
  const std::optional<Node> file = files.find("referee");
  if (!file) return std::nullopt;
  const Fields fields(*file, {"simulation", "levels", "bots", "example"}, files.diagnostics);
  RefereeFile read{RefereeSheet(files, fields, fact_specs(rules)), {}, fields["example"], {}};
  if (fields["bots"].as_map().empty() || fields["bots"].items.size() >= kMaxPlayers)
    fail(fields["bots"].key_where, fmt::format("a sheet has 1 to {} bots", kMaxPlayers - 1));
  for (const Node& bot : fields["bots"].items)
    files.diagnostics.attempt(
        [&] { read.bots.push_back(read_bot(files, bot, read.players() + 1, rules, read.sheet)); });
  read_levels(fields["levels"], {"points", "points_with_stakes"}, files.diagnostics,
              [&](Level level, const Fields& numbers) {
                read.points[level] = numbers["points"].as_int(-kMostPoints, kMostPoints);
                const Node* with_stakes = numbers.find("points_with_stakes");
                read.points_with_stakes[level] = with_stakes == nullptr
                                                     ? read.points[level]
                                                     : with_stakes->as_int(-kMostPoints, kMostPoints);
              });
  files.diagnostics.stop_on_error();
  return read;
}

Value worked_turn(const RefereeFile& file, const Data& data, Diagnostics& diagnostics) {
  const Rules& rules = data.rules;
  const Fields fields(file.example, {"delegates", "rolls"}, diagnostics);
  if (fields["rolls"].as_list().size() != file.bots.size())
    fail(fields["rolls"].where, fmt::format("expected {} rolls, one for each bot", file.bots.size()));
  const Nomination game(rules, file.players());
  const NominationReferee referee(file.sheet.tables(), {kPerson});
  State state;
  state.prompt.choices = kCandidates.size();  // The worked turn has no stakes.
  const PerCandidate<int> delegates = read_pair(fields["delegates"], kMaxDelegates);
  state.race.delegates = delegates;
  List votes;
  for (std::size_t bot = 0; bot < file.bots.size(); ++bot) {
    const Die roll(fields["rolls"].items[bot].as_int(1, Die::kSides));
    state.prompt.player = static_cast<Player>(bot + 1);
    const Verdict verdict = referee.decide(game, state, roll);
    votes.emplace_back(Record{{"bot", file.bots[bot]},
                              {"row", file.sheet.row(verdict)},
                              {"roll", roll.pips()},
                              {"candidate", data.letter_of(static_cast<Candidate>(*verdict.choice))}});
  }
  const auto side = [&](Candidate candidate) {
    return Record{{"id", id_of(candidate)},
                  {"delegates", delegates[candidate]},
                  {"dice", rules.dice_for(delegates[candidate])}};
  };
  const Candidate leader = ahead(delegates).value_or(Candidate::a);
  return Record{{"leader", side(leader)},
                {"trailer", side(other(leader))},
                {"lead", delegates[leader] - delegates[other(leader)]},
                {"votes", votes}};
}

}  // namespace hustings::superdelegate
