#include "engine/script/step_walk.hpp"

#include <algorithm>
#include <map>

#include "engine/script/watch.hpp"

namespace hustings::script {

using Status = Machine::Status;

void StepWalk::start(std::string_view snapshot) {
  snapshot_ = snapshot;
  depth_ = 0;
  is_first_ = true;
  fault_.reset();
}

bool StepWalk::next() {
  if (!std::exchange(is_first_, false)) {
    while (depth_ > 0 && ++forks_[depth_ - 1].taken == forks_[depth_ - 1].branches.size()) --depth_;
    if (depth_ == 0 || fault_) return false;
  }
  shared_ = depth_;
  machine_.place(snapshot_);
  if (!machine_.is_stopped()) machine_.step();
  std::size_t met = 0;
  for (; machine_.status() == Status::asking && met < kMostForks; ++met) {
    if (met == depth_) add_fork();
    if (fault_ || machine_.is_stopped()) break;
    const int answer = forks_[met].branches[forks_[met].taken].answer;
    if (answer >= machine_.request().choices) break;
    machine_.answer(answer);
  }
  if (!fault_ && met < kMostForks && (machine_.status() == Status::asking || met < shared_)) {
    machine_.fail({std::string(kStateInPosition.id), "a step goes differently from the same position",
                   "keep all that changes in the table that setup returns"});
  }
  if (machine_.is_stopped()) fault_ = machine_.fault();
  depth_ = met;
  return true;
}

std::vector<int> StepWalk::answers() const {
  std::vector<int> answers;
  for (const Fork& fork : forks()) answers.push_back(fork.branches[fork.taken].answer);
  return answers;
}

void StepWalk::add_fork() {
  if (depth_ == forks_.size()) forks_.emplace_back();
  Fork& fork = forks_[depth_++];
  const Request& request = machine_.request();
  fork.kind = Graph::Node::Kind::chance;
  fork.branches.clear();
  fork.taken = 0;
  met_secret_ = met_secret_ || request.is_secret || (request.kind == Request::Kind::draw && request.player);
  if (request.kind == Request::Kind::draw) {
    add_draws(fork);
    return;
  }
  if (request.kind == Request::Kind::choice) {
    fork.player = *request.player;
    const Way way = exploring_.ways[static_cast<std::size_t>(fork.player)];
    if (exploring_.is_check && exploring_.tables != nullptr)
      fault_ = check_tables(machine_, *exploring_.tables, machine_.definitions().unseen.exists());
    if (way == Way::best) fork.kind = Graph::Node::Kind::decision;
    if (way == Way::referee) {
      add_referee_choices(fork);
      return;
    }
  }
  for (int answer = 0; answer < request.choices; ++answer) fork.branches.push_back({answer});
}

/// Copies of a card are one branch.
void StepWalk::add_draws(Fork& fork) {
  std::map<std::string, std::size_t> branch_of;
  for (int answer = 0; answer < machine_.request().choices; ++answer) {
    const auto [branch, is_new] = branch_of.emplace(machine_.option(answer), fork.branches.size());
    if (is_new) fork.branches.push_back({answer, 0});
    ++fork.branches[branch->second].weight;
  }
}

void StepWalk::add_referee_choices(Fork& fork) {
  Decision decision = decide(machine_, *exploring_.tables, {});
  const bool rolls = decision.verdict && !decision.verdict->choice;
  for (int face = 1; face <= (rolls ? Die::kSides : 1); ++face) {
    if (rolls) decision = decide(machine_, *exploring_.tables, Die(face));
    if (!decision.verdict) {
      fault_ = decision.fault;
      return;
    }
    const auto branch = std::ranges::find(fork.branches, *decision.verdict->choice, &Branch::answer);
    if (branch == fork.branches.end()) {
      fork.branches.push_back({*decision.verdict->choice});
    } else {
      ++branch->weight;
    }
  }
}

}  // namespace hustings::script
