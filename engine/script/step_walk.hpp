// Playing one step in every way that it can go.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/script/graph.hpp"
#include "engine/script/tables.hpp"

namespace hustings::script {

/// How a player decides in an exploration.
enum class Way : std::uint8_t { best, referee, random };

struct Exploring {
  std::vector<Way> ways;           ///< By player.
  const Tables* tables = nullptr;  ///< For those who play by them, or to check.
  bool is_check = false;           ///< Whether to look for the faults that do not stop a script.
};

/// A coroutine cannot be copied, so each way is played from the start of the step.
class StepWalk {
 public:
  /// A way is left unfinished after this many, and the walk cannot go on. A reroll makes ways of any length.
  static constexpr std::size_t kMostForks = 1000;

  struct Branch {
    int answer = 0;
    std::uint32_t weight = 1;
  };
  struct Fork {
    Graph::Node::Kind kind = Graph::Node::Kind::chance;
    Player player{};
    std::vector<Branch> branches{};
    std::size_t taken = 0;
  };

  StepWalk(Machine& machine, const Exploring& exploring) : machine_(machine), exploring_(exploring) {}

  void start(std::string_view snapshot);
  /// Leaves the machine at the end of the next way, or says that there is none. After a fault there is none.
  bool next();

  /// Those that this way met.
  std::span<const Fork> forks() const { return std::span(forks_).first(depth_); }
  /// How many of them the last way met too.
  std::size_t shared_forks() const { return shared_; }
  std::vector<int> answers() const;
  const std::optional<ScriptFault>& fault() const { return fault_; }
  /// Whether a way has had a secret choice or a private draw.
  bool met_secret() const { return met_secret_; }

 private:
  void add_fork();
  void add_draws(Fork& fork);
  void add_referee_choices(Fork& fork);

  Machine& machine_;
  const Exploring& exploring_;
  std::string_view snapshot_;
  std::vector<Fork> forks_;  // Those past `depth_` are kept for their memory.
  std::size_t depth_ = 0;
  std::size_t shared_ = 0;
  bool is_first_ = true;
  bool met_secret_ = false;
  std::optional<ScriptFault> fault_;
};

}  // namespace hustings::script
