#pragma once

#include "generator/template/call.hpp"

namespace hustings {

// The functions of templates that work on text. A blank cell stays blank, and splits into nothing.

Value in_lower_case(const Call& call);
Value in_upper_case(const Call& call);
Value replace_in_text(const Call& call);
Value split_text(const Call& call);
Value join_texts(const Call& call);
Value text_contains(const Call& call);
Value text_as_slug(const Call& call);

}  // namespace hustings
