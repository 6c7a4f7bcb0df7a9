// What a game supplies for its referee sheet to be learned and written.

#pragma once

#include "engine/core/parallel.hpp"
#include "engine/core/solution.hpp"
#include "engine/learning/table_space.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

/// The same tables as a referee.yaml has them.
class SheetFormat {
 public:
  virtual ~SheetFormat() = default;

  /// For each table, the keys that lead to its rows.
  virtual std::vector<Names> paths() const = 0;
  virtual Node rows(std::size_t table, const learning::Table& learned) const = 0;
  /// All that the file needs besides the tables, for a kit that has none.
  virtual Node bare_file() const = 0;
  /// Adds what play has shown the file to lack.
  virtual void complete(Node& /*file*/) const {}
};

template <Game G>
class SheetSpace : public learning::TableSpace<G>, public SheetFormat {
 public:
  /// Null if the game cannot be solved. It must outlive the result.
  virtual std::unique_ptr<const Solution<G>> solution(const G& /*game*/, const Workers& /*workers*/) const {
    return nullptr;
  }
};

/// `{least: 3}` or `{most: 3}`.
Node bound_node(const learning::Test& test, std::string key);
/// `answer` gets the key `do`.
Node row_node(std::vector<Node> tests, Node answer);
/// The key `simulation`, as a sheet without one has it.
Node usual_simulation_node();
/// The value at these keys, with any maps that it takes to get there.
Node& node_at(Node& file, const Names& path);

}  // namespace hustings
