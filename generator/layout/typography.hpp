// What scripts other than Latin need from a style that was made for Latin.

#pragma once

#include <string>
#include <vector>

#include "generator/layout/resources.hpp"

namespace hustings {

/// Whether its letters join or hang from one line, so that tracking would tear its words apart.
bool is_joined_up(std::string_view text);

/// The least line height, in ems, at which the lines of a language's script stay clear of each other. It is 0
/// for most, and for a text that is all in Latin letters.
double least_line_height(const RichText& text, const Language& language);
bool has_least_line_height(const Language& language);

/// Where a font has no italics for a span's script, its emphasis is bold. In bold type it is underlined.
RichText with_visible_emphasis(RichText spans, const TextStyle& style, Fonts& fonts);

/// In a Chinese or Japanese text, the places of the marks that a Latin font would otherwise supply.
std::vector<std::size_t> east_asian_marks_in(std::string_view text);

}  // namespace hustings
