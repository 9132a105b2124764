// The library `table`, with our `#` and with each item charged for.
#pragma once

#include <lua.hpp>

namespace biotope::herd::lua {

/// Calls the function of Lua's own `table` that is the first upvalue, on a stand-in for the list
/// that is the first argument.
int on_a_metered_list(lua_State* state);
/// The same for `table.move`, which may have a second list.
int move_between_lists(lua_State* state);

/// A stable sort. Lua's own picks its pivots by the clock.
int sort_list(lua_State* state);

}  // namespace biotope::herd::lua
