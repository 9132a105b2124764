// The functions of `math` that Lua takes from the C library, as they are on every machine.
#pragma once

#include <lua.hpp>
#include <span>

namespace biotope::herd::lua {

std::span<const luaL_Reg> portable_maths();

}  // namespace biotope::herd::lua
