// A set of a few values that needs no memory of its own.

#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace hustings {

/// A set of up to 32 values of an enumeration, in one word. It iterates in ascending order.
template <class T>
class SmallSet {
 public:
  static constexpr int kCapacity = 32;

  class Iterator {
   public:
    constexpr explicit Iterator(std::uint32_t bits) : bits_(bits) {}
    constexpr T operator*() const { return static_cast<T>(std::countr_zero(bits_)); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint32_t bits_;
  };

  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<T> members) {
    for (const T member : members) add(member);
  }

  /// The values 0 to `count` - 1.
  static constexpr SmallSet first(int count) {
    SmallSet set;
    set.bits_ = static_cast<std::uint32_t>((std::uint64_t{1} << static_cast<unsigned>(count)) - 1);
    return set;
  }

  constexpr void add(T member) { bits_ |= bit(member); }
  constexpr void remove(T member) { bits_ &= ~bit(member); }
  constexpr bool has(T member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr T front() const { return *begin(); }

  constexpr T operator[](int index) const {
    Iterator at = begin();
    while (index-- > 0) ++at;
    return *at;
  }

  constexpr SmallSet without(T member) const {
    SmallSet rest = *this;
    rest.remove(member);
    return rest;
  }

  template <class Test>
  constexpr SmallSet where(Test test) const {
    SmallSet kept;
    for (const T member : *this) {
      if (test(member)) kept.add(member);
    }
    return kept;
  }

  /// The members for which `score` is highest.
  template <class Score>
  constexpr SmallSet highest(Score score) const {
    SmallSet best;
    for (const T member : *this) {
      if (best.empty() || score(member) > score(best.front())) {
        best = {member};
      } else if (score(member) == score(best.front())) {
        best.add(member);
      }
    }
    return best;
  }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }
  constexpr bool operator==(const SmallSet&) const = default;

 private:
  static constexpr std::uint32_t bit(T member) { return 1U << static_cast<unsigned>(member); }

  std::uint32_t bits_ = 0;
};

}  // namespace hustings
