// What a script may use: only what can be charged for, and gives the same answer on every machine.
#pragma once

#include <lua.hpp>

namespace biotope::herd::lua {

/// Pushes the metatable through which a script's own, empty globals find the library.
void push_library(lua_State* state);

}  // namespace biotope::herd::lua
