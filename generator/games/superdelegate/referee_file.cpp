#include "generator/games/superdelegate/referee_file.hpp"

#include <fmt/core.h>

namespace hustings::superdelegate {
namespace {

constexpr Player kPerson{0};

Value read_bot(const GameFiles& files, const Node& node, int number, RefereeSheet& sheet) {
  const Fields fields(node, {"title", "code", "flavour", "rows"}, files.diagnostics);
  const std::string id = node.key_node().as_id();
  const auto text = [&](const char* key) {
    return files.catalogue.add(fmt::format("referee.{}.{}", id, key), fields[key]);
  };
  TableSpec spec = table_spec();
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
          {"trailer_more_dice"}};
}

TableSpec table_spec() {
  const auto lead = static_cast<std::size_t>(Fact::lead);
  return {{},
          {0, 1, 2, 3, 4},
          {"A", "B", "leader", "trailer"},
          {},
          {{{NominationReferee::legal_answers(true)}, {{lead, {0, 0}}}},
           {{NominationReferee::legal_answers(false)}, {{lead, {1, kLargestFact}}}}},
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
        [&] { read.bots.push_back(read_bot(files, bot, read.players() + 1, read.sheet)); });
  read_levels(fields["levels"], {"points"}, files.diagnostics, [&](Level level, const Fields& numbers) {
    read.points[level] = numbers["points"].as_int(-kMostPoints, kMostPoints);
  });
  files.diagnostics.stop_on_error();
  return read;
}

Value worked_turn(const RefereeFile& file, const Rules& rules, Diagnostics& diagnostics) {
  const Fields fields(file.example, {"delegates", "rolls"}, diagnostics);
  if (fields["rolls"].as_list().size() != file.bots.size())
    fail(fields["rolls"].where, fmt::format("expected {} rolls, one for each bot", file.bots.size()));
  const Nomination game(rules, file.players());
  const NominationReferee referee(file.sheet.tables(), {kPerson});
  State state = Nomination::start();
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
                              {"candidate", id_of(static_cast<Candidate>(*verdict.choice))}});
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
