// Writing out the entities of an XML document, with libxml2.

#pragma once

#include "generator/base/diagnostic.hpp"

namespace hustings {

/// A document with the entities that it declares written out, or else the same one. Illustrator keeps styles
/// in entities, and pugixml does not read them. Throws for one that is not plain text, such as another file.
SourcePtr with_entities_filled(const SourcePtr& source);

}  // namespace hustings
