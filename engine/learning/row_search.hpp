// Finding the row that would do a table most good.

#pragma once

#include "engine/learning/cases.hpp"
#include "engine/learning/thresholds.hpp"

namespace hustings::learning {

/// What a row changes, over all the cases.
struct Gain {
  double sum = 0;
  double squares = 0;

  void add(float change) {
    sum += change;
    squares += change * change;
  }
  Gain& operator+=(const Gain& other) {
    sum += other.sum;
    squares += other.squares;
    return *this;
  }
  Gain operator-(const Gain& other) const { return {sum - other.sum, squares - other.squares}; }
};

/// A row, and where it would go.
struct Insertion {
  Row row{};
  std::size_t place = 0;
  Gain gain{};
  /// The gain, less what luck could give and what the row costs a person to read.
  double merit = -std::numeric_limits<double>::infinity();
};

class RowSearch {
 public:
  /// `price` is what a plain row must gain to be worth reading. The shape and the cases must outlive it.
  RowSearch(const TableShape& shape, const Cases& cases, double price);

  /// Sets the table that the other functions add a row to.
  void start_from(const Table& table);

  Insertion judge(const Row& row, std::size_t place) const;
  /// With up to two tests.
  Insertion best_row() const;
  /// With no test, and one of these answers. It goes by the gain alone, since some such row is needed.
  Insertion best_plain_row(std::span<const std::size_t> answers) const;

 private:
  double merit_of(const Gain& gain, std::size_t answer, std::size_t tests) const;
  void consider(Insertion& best, std::size_t answer, std::size_t place, const Gain& gain,
                std::initializer_list<Test> tests) const;
  /// Calls `see(index, change)` for each case that this row of the table answers, and `answer` would change.
  template <class See>
  void each_change(std::size_t row, std::size_t answer, See see) const;
  Insertion best_with_one_test(std::size_t answer) const;
  void try_two_tests(std::size_t answer, const Bins& one, const Bins& other, Insertion& best) const;

  const TableShape& shape_;
  const Cases& cases_;
  double price_;
  std::vector<Bins> bins_;  // Of the facts that can be tested.

  std::vector<std::vector<std::uint32_t>> cases_by_row_;  // The last has those that no row answers.
  std::vector<float> gains_;                              // Of each case, by the table as it is.
};

}  // namespace hustings::learning
