#include "engine/script/pool.hpp"

namespace hustings::script {

void Pool::GiveBack::operator()(Machine* machine) const {
  std::unique_ptr<Machine> owned(machine);
  const std::scoped_lock guard(pool->lock_);
  pool->idle_.push_back(std::move(owned));
}

Pool::Loan Pool::borrow(int players) {
  std::unique_ptr<Machine> machine;
  if (const std::scoped_lock guard(lock_); !idle_.empty()) {
    machine = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!machine) machine = std::make_unique<Machine>(program_);
  machine->reset(players);
  return {machine.release(), {shared_from_this()}};
}

}  // namespace hustings::script
