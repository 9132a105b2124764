// `pairs` and `next`, in order of keys. Lua's own order follows a hash that is seeded by the clock.
#pragma once

#include <lua.hpp>

namespace biotope::herd::lua {

/// A table that stands in for another has a function under this name in its metatable. Given the
/// table, it returns one with the keys that can be read through it.
inline constexpr const char* keys_metamethod = "__keys";

int ordered_pairs(lua_State* state);
int ordered_next(lua_State* state);

/// Drops the keys that `next` has sorted, so that no call is spared work by an earlier one.
void forget_sorted_keys(lua_State* state);

}  // namespace biotope::herd::lua
