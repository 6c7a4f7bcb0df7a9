// The own pages of a part that has other parts as its contents.

#pragma once

#include "generator/pipeline/printout.hpp"

namespace hustings {

/// `contents` has what each of those parts prints, in their order.
Printout print_front_matter(const PartContext& whole, const std::vector<const Printout*>& contents,
                            LayoutLog& log);

}  // namespace hustings
