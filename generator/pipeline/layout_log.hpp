// The problems and messages that come of laying something out.

#pragma once

#include <utility>

#include "generator/base/diagnostic.hpp"
#include "generator/l10n/printed.hpp"

namespace hustings {

/// What comes of laying something out, besides its pages.
struct LayoutLog {
  Diagnostics diagnostics;
  Printed printed;
  List rest;  ///< The ends of the texts that ran on. `add` leaves it out.

  void add(const LayoutLog& other) {
    diagnostics.add(other.diagnostics);
    printed += other.printed;
  }
  /// For a draft, whose faults are marked on its pages.
  void make_errors_warnings() {
    const Diagnostics found = std::exchange(diagnostics, {});
    diagnostics.add_as_warnings(found);
  }
};

}  // namespace hustings
