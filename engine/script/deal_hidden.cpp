// Imagining a game that a player could be in.
//
// A step's locals may hold hidden cards, and cannot be changed. So the cards are dealt again where the step
// began, and its moves are played again, with chance in place of each that the player did not see.

#include <algorithm>
#include <map>

#include "engine/script/game.hpp"
#include "engine/script/redeal.hpp"

namespace hustings::script {

struct StepSoFar {
  struct PastMove {
    Move move;
    bool is_known = true;
  };

  std::string start;
  std::vector<PastMove> moves{};
  std::vector<Slot> shown{};  ///< Items that were unseen at the start, and that the player has seen since.

  std::vector<Slot> offered{};  ///< Items that the player may have seen as options.

  // What a deal must lead to.
  std::string position{};
  std::vector<Move> options{};
};

namespace {

using Status = Machine::Status;
using Counts = std::map<std::string, int>;

constexpr int kMostTries = 50;
/// If this many deals all give other options, the options show what is hidden.
constexpr int kMostBlindTries = 10;
/// After this many, a deal will do that gives the right options and another position.
constexpr int kMostStrictTries = 25;

void count_values(const Datum& datum, int sign, Counts& counts) {
  counts[text_of(datum)] += sign;
  if (const auto* table = std::get_if<Table>(&datum)) {
    for (const Entry& entry : *table) count_values(entry.value, sign, counts);
  }
}

/// Items that have left the unseen lists, and for which there is `evidence`. One that has only gone into a
/// local is still unknown.
Counts items_shown(const Unseen& start, const Unseen& now, const Counts& evidence) {
  Counts shown;
  for (const auto& [item, count] : evidence) {
    const int left = std::min(count, count_of(start, item) - count_of(now, item));
    if (left > 0) shown[item] = left;
  }
  return shown;
}

/// Of several copies, those are taken whose lists have lost one.
std::vector<Slot> slots_of(Counts items, const Unseen& start, const Unseen& now) {
  std::vector<Slot> slots;
  for (std::size_t list = 0; list < start.size(); ++list) {
    const std::vector<std::string>& had = start[list].items;
    Counts kept;
    if (start.size() == now.size()) {
      for (const std::string& item : now[list].items) ++kept[item];
    }
    for (std::size_t place = 0; place < had.size(); ++place) {
      if (kept[had[place]]-- <= 0 && items[had[place]]-- > 0) slots.push_back({list, place});
    }
  }
  return slots;
}

/// The items that are options, of the list that has the greatest share of those.
std::vector<Slot> slots_offered(const Unseen& start, const std::vector<Move>& options) {
  std::vector<Slot> best;
  double best_share = 0;
  for (std::size_t list = 0; list < start.size(); ++list) {
    std::vector<Slot> slots;
    const std::vector<std::string>& items = start[list].items;
    for (std::size_t place = 0; place < items.size(); ++place) {
      if (std::ranges::count(options, items[place], &Move::option) > 0) slots.push_back({list, place});
    }
    const double share = static_cast<double>(slots.size()) / static_cast<double>(items.size() + 1);
    if (share > best_share) std::tie(best, best_share) = std::tie(slots, share);
  }
  return best;
}

/// Takes no item that a known draw will need.
int draw_at_random(Machine& machine, std::span<const StepSoFar::PastMove> later, Random& random) {
  Counts needed;
  for (const auto& [move, is_known] : later) {
    if (is_known && move.kind == Request::Kind::draw) ++needed[move.option];
  }
  std::vector<int> free;
  for (int index = 0; index < machine.request().choices; ++index) {
    if (needed.empty() || needed[machine.option(index)]-- <= 0) free.push_back(index);
  }
  return free.empty() ? 0 : free[static_cast<std::size_t>(random.below(static_cast<int>(free.size())))];
}

/// Says whether every move could be made.
bool play_again(Machine& machine, const StepSoFar& step, Random& random, std::vector<int>& answers) {
  machine.step();
  for (std::span<const StepSoFar::PastMove> rest = step.moves; !rest.empty(); rest = rest.subspan(1)) {
    const auto& [move, is_known] = rest.front();
    const Request& request = machine.request();
    if (machine.status() != Status::asking || request.kind != move.kind || request.player != move.player)
      return false;
    std::optional<int> index;
    if (is_known) {
      index = index_of(machine, move);
    } else {
      index = move.kind == Request::Kind::draw ? draw_at_random(machine, rest, random)
                                               : random.below(request.choices);
    }
    if (!index) return false;
    answers.push_back(*index);
    machine.answer(*index);
  }
  const auto is_offered = [&](const Move& option) { return index_of(machine, option).has_value(); };
  return std::ranges::all_of(step.options, is_offered) &&
         machine.request().player == step.options.front().player;
}

}  // namespace

std::shared_ptr<const StepSoFar> ScriptGame::recall_step(const State& state, Player player) const {
  const Pool::Loan machine = pool_->borrow(players());
  replay(*machine, state, state.answers_before_step, state.steps - 1);
  StepSoFar step{std::string(machine->snapshot())};
  const Unseen at_start = machine->unseen(player);
  Counts evidence;
  if (!at_start.empty()) count_values(machine->position(player), -1, evidence);

  std::vector<Unseen> before_each;
  if (machine->status() == Status::between_steps) machine->step();
  for (const int answer : std::span(state.answers).subspan(state.answers_before_step)) {
    if (machine->status() != Status::asking || answer >= machine->request().choices) break;
    step.moves.push_back({move_of(*machine, answer)});
    before_each.push_back(machine->unseen(player));
    if (!machine->is_stopped()) machine->answer(answer);
  }
  const Unseen now = machine->unseen(player);
  const Datum position = machine->position(player);
  if (machine->status() == Status::failed) report(state, machine->fault());
  if (machine->status() != Status::asking ||
      step.moves.size() + state.answers_before_step != state.answers.size())
    diverge(state);
  step.position = text_of(position);
  const Request& request = machine->request();
  for (int index = 0; index < request.choices; ++index) step.options.push_back(move_of(*machine, index));

  step.offered = slots_offered(at_start, step.options);

  if (!at_start.empty()) count_values(position, 1, evidence);
  const std::size_t open_secrets = request.is_secret ? static_cast<std::size_t>(request.earlier_secrets) : 0;
  for (std::size_t i = 0; i < step.moves.size(); ++i) {
    auto& [move, is_known] = step.moves[i];
    if (move.player.value_or(player) != player) {
      is_known = move.kind == Request::Kind::choice && i + open_secrets < step.moves.size() &&
                 !moved_unseen(before_each[i], now, move.option);
    }
    if (is_known && move.kind != Request::Kind::roll) ++evidence[move.option];
  }
  Counts shown = items_shown(at_start, now, evidence);
  step.shown = slots_of(shown, at_start, now);
  for (auto& [move, is_known] : step.moves) {
    if (move.kind == Request::Kind::draw && is_known) --shown[move.option];
  }
  for (auto& [move, is_known] : step.moves) {
    if (move.kind == Request::Kind::draw && !is_known) is_known = shown[move.option]-- > 0;
  }
  return std::make_shared<const StepSoFar>(std::move(step));
}

State ScriptGame::deal_hidden(const State& state, Player player, Random& random) const {
  if (!state.step_so_far) state.step_so_far = recall_step(state, player);
  const StepSoFar& step = *state.step_so_far;
  ++deals_->tried;
  for (int tries = 0; tries < kMostTries; ++tries) {
    const Pool::Loan machine = pool_->borrow(players());
    machine->place(step.start);
    Redeal redeal(*machine, player);
    for (const Slot slot : step.shown) redeal.pin(slot);
    for (const Slot slot : tries < kMostBlindTries ? std::span<const Slot>() : step.offered) redeal.pin(slot);
    redeal.deal(&random);
    State dealt;
    dealt.origin = std::make_shared<const std::string>(machine->snapshot());
    dealt.begin_step();
    if (machine->is_stopped() || !play_again(*machine, step, random, dealt.answers)) continue;
    if (tries < kMostStrictTries && text_of(machine->position(player)) != step.position) continue;
    if (machine->is_stopped()) continue;
    dealt.prompt = {Prompt::Kind::decision, player, machine->request().choices};
    return dealt;
  }
  ++deals_->failed;
  State failed;
  failed.prompt = {Prompt::Kind::stuck};
  return failed;
}

}  // namespace hustings::script
