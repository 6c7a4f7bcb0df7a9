// What a font's OpenType rules can do.

#pragma once

#include <hb.h>

#include <string>

namespace hustings {

/// Whether a substitution or kerning rule that Latin text in ASCII can set off names the space. If none does,
/// words cannot change each other. `features` has commas between. A font with rules of another kind is taken
/// to.
bool ascii_rules_see_spaces(hb_font_t* font, const char* language, const std::string& features);

}  // namespace hustings
