// A rulebook in large print.

#pragma once

#include "generator/pipeline/part_context.hpp"

namespace hustings {

/// Lays a template out for a smaller paper, as for a booklet, and enlarges each page to the real one.
std::vector<FramePtr> large_print_pages(const PartContext& part_context, const Reference& source,
                                        LayoutLog& log);

}  // namespace hustings
