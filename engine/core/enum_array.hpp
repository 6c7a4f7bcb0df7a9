// An array with an enumeration for its index.

#pragma once

#include <array>
#include <cstddef>

namespace hustings {

/// An array that only a `Key` can index.
template <class Key, class T, std::size_t Size>
struct EnumArray {
  std::array<T, Size> items{};

  constexpr T& operator[](Key key) { return items[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Key key) const { return items[static_cast<std::size_t>(key)]; }
  constexpr auto begin() const { return items.begin(); }
  constexpr auto end() const { return items.end(); }
  constexpr bool operator==(const EnumArray& other) const { return items == other.items; }
};

}  // namespace hustings
