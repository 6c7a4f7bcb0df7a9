// ICC profiles, through Little CMS.

#pragma once

#include "generator/formats/pictures/pixels.hpp"

namespace hustings {

/// The profile if it is a sound one for so many colours, and otherwise none, which is what viewers make of
/// it.
std::string usable_profile(std::string profile, std::size_t colours);

/// With no profile, and the same colours. Any alpha stays.
Pixels in_srgb(Pixels pixels);

/// From four channels of cyan, magenta, yellow and black, in which 255 is no ink. The profile may be empty.
Pixels from_inks(const Pixels& inks, const std::string& profile);

}  // namespace hustings
