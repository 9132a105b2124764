// In place of what Lua does differently from run to run, or from machine to machine. `^` follows
// the C library, `#` of a table with holes follows a hash that is seeded by the clock, and `..`
// writes the sign of a NaN, which is the processor's choice.
#pragma once

#include <lua.hpp>

namespace biotope::herd::lua {

/// Sets the metamethods that a script calls once `with_our_operators` has rewritten it. The string
/// library must be open.
void install_operators(lua_State* state);

/// An index that has a value, where the next has none. It depends on the contents alone.
lua_Integer border_of(lua_State* state, int table);

/// If the value there is a NaN, makes it the one without a sign.
void drop_sign_of_nan(lua_State* state, int index);

}  // namespace biotope::herd::lua
