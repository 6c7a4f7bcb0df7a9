// The machines of one program, lent to whoever needs one.

#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "engine/script/machine.hpp"

namespace hustings::script {

/// Loading a script costs as much as many games, so machines are used again. Any thread may borrow one.
class Pool : public std::enable_shared_from_this<Pool> {
 public:
  struct GiveBack {
    std::shared_ptr<Pool> pool;
    void operator()(Machine* machine) const;
  };
  using Loan = std::unique_ptr<Machine, GiveBack>;

  explicit Pool(Program program) : program_(std::move(program)) {}

  const Program& program() const { return program_; }
  /// One that has just been reset.
  Loan borrow(int players);

 private:
  Program program_;
  std::mutex lock_;
  std::vector<std::unique_ptr<Machine>> idle_;
};

}  // namespace hustings::script
