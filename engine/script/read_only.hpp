// The tables `rules` and `decks`, which a script can read and not change.
//
// Each is an empty table whose metatable leads to its contents. No script can make or reach a metatable.

#pragma once

#include <lua.hpp>

#include "engine/script/program.hpp"

namespace hustings::script {

/// Pushes a datum as tables that can be changed.
void push_datum(lua_State* lua, const Datum& datum);

/// Sets the globals `rules`, `decks` and `pile`.
void offer_data(lua_State* lua, const Program& program);

/// If the value is a read-only table, puts its contents in its place and says so. It raises no error.
bool unwrap(lua_State* lua, int index);

/// If the value is a row of a deck, pushes its id and says so. It raises no error.
bool push_id_of_row(lua_State* lua, int index);

/// Notes that the string at `name` is unknown, and that the keys of `table` are known, for the next error.
void note_unknown(lua_State* lua, int name, int table);

}  // namespace hustings::script
