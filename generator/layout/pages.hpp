// From a template and values to pages.

#pragma once

#include <string>
#include <vector>

#include "generator/layout/font_pool.hpp"
#include "generator/scene/frame.hpp"
#include "generator/template/argument.hpp"

namespace hustings {

/// The pages of a template with these values. `subject` names them in messages: "the card 'Chinook'".
std::vector<FramePtr> lay_out(const Template& source, const Scope& values, const TemplateResources& given,
                              FontPool& fonts, const std::string& subject);

}  // namespace hustings
