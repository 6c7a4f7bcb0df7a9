// Working out how a screen reader is to take a page's boxes.

#pragma once

#include "generator/template/argument.hpp"

namespace hustings {

/// Gives a tag to a page and to every box, link and icon in it. `scope` has the kit's texts.
void add_tags(Box& page, const Scope& scope, const TemplateResources& resources);

}  // namespace hustings
