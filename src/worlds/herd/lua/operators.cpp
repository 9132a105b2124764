#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/maths/reproducible_functions.hpp"
#include "herd/lua/sandbox.hpp"

namespace biotope::herd::lua {
namespace {

int push_length(lua_State* state) {
  if (!lua_istable(state, 2) && lua_type(state, 2) != LUA_TSTRING)
    return luaL_error(state, "attempt to get length of a %s value", luaL_typename(state, 2));
  lua_pushinteger(state, lua_istable(state, 2) ? border_of(state, 2)
                                               : static_cast<lua_Integer>(lua_rawlen(state, 2)));
  return 1;
}

/// The strings' `__pow`, for `"#" ^ a` and `a ^ "" ^ b`. In a power, the right-hand half packs b in
/// a string, and the left-hand half unpacks it.
int power_or_length(lua_State* state) {
  const std::string_view mark = lua_type(state, 1) == LUA_TSTRING ? lua_tostring(state, 1) : "none";
  if (mark == "#") return push_length(state);
  double power = 0;
  const bool packs = mark.empty();
  const int operand = packs ? 2 : 1;
  if (!lua_isnumber(state, operand) || (!packs && lua_rawlen(state, 2) != sizeof power))
    return luaL_error(state, "attempt to use '^' on a %s value", luaL_typename(state, operand));
  if (packs) {
    power = lua_tonumber(state, 2);
    lua_pushlstring(state, reinterpret_cast<const char*>(&power), sizeof power);
  } else {
    std::memcpy(&power, lua_tostring(state, 2), sizeof power);
    lua_pushnumber(state, maths::pow(lua_tonumber(state, 1), power));
  }
  return 1;
}

/// The strings' `__shr`, for `a >> "" >> b`. It is not `__concat`, since Debian's Lua 5.4.4 reads
/// freed memory if the stack grows during that.
int join(lua_State* state) {
  for (const int operand : {1, 2}) {
    if (!lua_isstring(state, operand))
      return luaL_error(state, "attempt to concatenate a %s value", luaL_typename(state, operand));
    drop_sign_of_nan(state, operand);
  }
  lua_concat(state, 2);
  return 1;
}

}  // namespace

void install_operators(lua_State* state) {
  lua_pushliteral(state, "");
  lua_getmetatable(state, -1);
  lua_pushcfunction(state, power_or_length);
  lua_setfield(state, -2, "__pow");
  lua_pushcfunction(state, join);
  lua_setfield(state, -2, "__shr");
  lua_pop(state, 2);
}

lua_Integer border_of(lua_State* state, int table) {
  const auto has = [&](lua_Integer index) {
    const bool is_there = lua_rawgeti(state, table, index) != LUA_TNIL;
    lua_pop(state, 1);
    return is_there;
  };
  lua_Integer full = 0;
  lua_Integer empty = 1;
  for (; empty < INT32_MAX && has(empty); empty *= 2) full = empty;
  while (empty - full > 1) {
    const lua_Integer middle = (full + empty) / 2;
    (has(middle) ? full : empty) = middle;
  }
  return full;
}

void drop_sign_of_nan(lua_State* state, int index) {
  if (lua_type(state, index) != LUA_TNUMBER || !std::isnan(lua_tonumber(state, index))) return;
  const int place = lua_absindex(state, index);
  lua_pushnumber(state, std::abs(lua_tonumber(state, place)));
  lua_replace(state, place);
}

}  // namespace biotope::herd::lua
