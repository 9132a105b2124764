// What a script may use: only what ends, and gives the same answer on every machine.
#pragma once

#include <lua.hpp>
#include <string>
#include <string_view>

namespace biotope::herd::lua {

/// Replaces a table of additions to `math`, on top of the stack, with the metatable through which a
/// script's own, empty globals find the library.
void make_library(lua_State* state);

/// Lua's `^` calls the C library, whose last digit varies. This turns each into a call of ours, and
/// keeps the lines as they are.
std::string with_our_powers(std::string_view source);

}  // namespace biotope::herd::lua
