// Packing a PDF's streams.

#pragma once

#include <string>
#include <string_view>

namespace hustings {

std::string deflated(std::string_view bytes);

}  // namespace hustings
