// In place of what Lua does differently from run to run: `^` follows the C library, and both the
// order of keys and `#` of a table with holes follow a hash that is seeded by the clock.
#pragma once

#include <lua.hpp>
#include <string>
#include <string_view>

namespace biotope::herd::lua {

/// Turns `a ^ b` into `a ^ "" ^ b`, and `#a` into `"#" ^ a`, which bind in the same way and call
/// `caret`, the strings' metamethod. Lines stay as they are.
std::string with_our_operators(std::string_view source);
int caret(lua_State* state);

/// The keys of a table as a sorted list: all, or those after the second argument.
int sorted_keys(lua_State* state);

}  // namespace biotope::herd::lua
