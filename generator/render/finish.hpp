#pragma once

#include <string>

#include "generator/render/document.hpp"

namespace hustings {

/// Adds what Cairo cannot write, or cannot write safely: links, bookmarks, trim boxes, the language and print
/// settings. It also drops the date and fixes the file's id, which is what makes the bytes repeatable.
std::string finish_pdf(const std::string& drawn, const DocumentInfo& document,
                       const std::vector<Length>& bleeds, const Navigation& navigation);

}  // namespace hustings
