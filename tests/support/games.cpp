#include "tests/support/games.hpp"

#include "generator/games/superdelegate/data.hpp"

namespace hustings::test {

alberta::Data alberta_data(const Names& settings, const std::string& cards) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  if (!cards.empty()) scratch.write("kit/cards.yaml", cards);
  alberta::Data data;
  with_kit_files(kit, settings, [&](const GameFiles& files) { data = alberta::read_data(files); });
  return data;
}

superdelegate::Rules superdelegate_rules(const Names& settings) {
  superdelegate::Rules rules;
  with_kit_files("superdelegate", settings,
                 [&](const GameFiles& files) { rules = superdelegate::read_data(files).rules; });
  return rules;
}

}  // namespace hustings::test

namespace hustings::alberta {

Table Table::fresh(const Names& settings, const std::string& cards) {
  const Data data = test::alberta_data(settings, cards);
  Board board{std::vector(kElectionDay + 1, Actions::first(kActionCount)), kDebate};
  board.spaces[0] = board.spaces[kDebate] = board.spaces[kElectionDay] = {};
  return {{Campaign(data.rules, board, data.cards)}};
}

Table Table::ready(const Names& settings, const std::string& cards) {
  Table table = fresh(settings, cards);
  table.roll({1, 2, 3, 1});
  return table;
}

void Table::set_polls(Five points) {
  state.polls.parties.items = points;
  state.polls.undecided = kEveryone - total(state.polls.parties);
}

void Table::arrive(Party party) {
  state.mover = party;
  state.await_roll(Phase::movement_roll);
  roll({1});
}

void Table::act(Party party, Action action) {
  arrive(party);
  play(Move::act(action));
}

void Table::attack(Party party, Action action, Party target) {
  act(party, action);
  play(Move::name(bloc(target)));
}

void Table::draw(Party party, int card) {
  act(party, Action::card);
  play(Move::draw(static_cast<CardId>(card)));
}

void Table::gather_for_debate(Party last) {
  for (const Party party : kAllParties) state.leaders[party].space = party == last ? kDebate - 1 : kDebate;
  arrive(last);
}

void Table::gather_for_election() {
  state.debate_held = true;
  for (const Party party : kAllParties)
    state.leaders[party].space = party == kUcp ? kElectionDay - 1 : kElectionDay;
  arrive(kUcp);
}

}  // namespace hustings::alberta
