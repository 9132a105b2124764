// What a script may use: only what ends, and gives the same answer on every machine.
#pragma once

#include <lua.hpp>

namespace biotope::herd::lua {

/// Replaces a table of additions to `math`, on top of the stack, with the metatable through which a
/// script's own, empty globals find the library.
void make_library(lua_State* state);

}  // namespace biotope::herd::lua
