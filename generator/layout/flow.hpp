// Breaking a document into columns and pages.

#pragma once

#include <vector>

#include "generator/layout/arranger.hpp"

namespace hustings {

inline constexpr std::size_t kMaxPages = 5000;

/// Pours a flow's items into columns and pages. No heading is left at the foot of a column, no line of a
/// paragraph stands alone, and the columns before a wide item or a page break end level.
std::vector<Frame> pour(const Box& flow, Size page, Arranger& arranger);

}  // namespace hustings
