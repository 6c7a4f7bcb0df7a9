// Copying a value out of Lua, to be shown or compared.

#pragma once

#include <lua.hpp>

#include <span>

#include "engine/script/datum.hpp"

namespace hustings::script {

/// A deck's row is given as its id, and each item of one of the `hidden` lists as `Hidden`. What is too large
/// to show, or is inside itself, ends in "...". It raises no error.
Datum read_datum(lua_State* lua, int index, std::span<const void* const> hidden = {});

/// As `text_of` the datum.
std::string text_at(lua_State* lua, int index);

}  // namespace hustings::script
