#pragma once

#include <string>
#include <vector>

#include "generator/layout/frame.hpp"
#include "generator/template/argument.hpp"

namespace hustings {

/// The pages of a template with these values. `subject` names them in messages: "the card 'Chinook'".
std::vector<FramePtr> lay_out(const Template& source, const Scope& values, const Studio& studio,
                              const std::string& subject);

}  // namespace hustings
