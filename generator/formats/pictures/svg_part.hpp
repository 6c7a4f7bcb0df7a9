// One layer or element of an SVG, as a drawing of its own.

#pragma once

#include "generator/base/diagnostic.hpp"
#include "generator/formats/pictures/svg_document.hpp"

namespace hustings {

/// The element with this id, or else the one with this Inkscape label. Throws at `asked_at` if there is none.
pugi::xml_node find_part(const pugi::xml_document& document, const std::string& name,
                         const Location& asked_at);

/// Makes the document draw only `part`, even if that was hidden. An Inkscape layer keeps the whole page, a
/// symbol has its own view box, and anything else is cropped to its ink.
void show_only(pugi::xml_node part, pugi::xml_document& document);

}  // namespace hustings
