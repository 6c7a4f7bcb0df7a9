// Showing how far a long build or export has come.

#pragma once

#include <functional>
#include <string>

namespace hustings {

/// Gives `show` a line at each new percent, from one thread at a time. Short work shows nothing.
std::function<void(const std::string&, std::size_t done, std::size_t all)> progress_bar(
    std::function<void(const std::string&)> show);

}  // namespace hustings
