#pragma once

#include <string>

#include "generator/render/navigation.hpp"

namespace hustings {

/// Adds what Cairo cannot write, or cannot write safely: links, bookmarks, the language and print settings.
/// It also drops the date and fixes the file's id, which is what makes the bytes repeatable.
std::string finish_pdf(const std::string& drawn, const Document& document, const Navigation& navigation);

}  // namespace hustings
