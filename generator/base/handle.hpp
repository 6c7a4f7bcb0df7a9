// Ownership of the objects of C libraries.

#pragma once

#include <memory>

namespace hustings {

template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* object) const {
    Release(object);
  }
};

/// Owns an object of a C library, which `Release` frees.
template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace hustings
