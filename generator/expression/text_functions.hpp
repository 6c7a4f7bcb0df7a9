// The functions that work on text. A blank cell stays blank, and splits into nothing.

#pragma once

#include "generator/expression/call.hpp"

namespace hustings {

Value in_lower_case(const Call& call);
Value in_upper_case(const Call& call);
Value replace_in_text(const Call& call);
Value split_text(const Call& call);
Value join_texts(const Call& call);
Value text_contains(const Call& call);
Value text_as_slug(const Call& call);

}  // namespace hustings
