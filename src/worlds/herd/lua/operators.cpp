#include "herd/lua/operators.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <tuple>
#include <vector>

#include "core/maths.hpp"

namespace biotope::herd::lua {
namespace {

/// Where the long bracket that opens here is closed, or 0 if none opens here.
std::size_t end_of_long_bracket(std::string_view text, std::size_t at) {
  const std::size_t inner = text.find_first_not_of('=', at + 1);
  if (inner == std::string_view::npos || text[at] != '[' || text[inner] != '[') return 0;
  std::string closing(inner - at + 1, '=');
  closing.front() = closing.back() = ']';
  return std::min(text.find(closing, inner), text.size()) + closing.size();
}

/// Of the string or comment that starts here, or else of this one character.
std::size_t end_of_piece(std::string_view text, std::size_t at) {
  if (text.substr(at, 2) == "--") {
    const std::size_t end = end_of_long_bracket(text, at + 2);
    return end > 0 ? end : std::min(text.find('\n', at), text.size());
  }
  if (text[at] == '[') return std::max(at + 1, end_of_long_bracket(text, at));
  if (text[at] != '"' && text[at] != '\'') return at + 1;
  std::size_t end = at + 1;
  while (end < text.size() && text[end] != text[at]) end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

/// An index that has a value, where the next has none. It depends on the contents alone.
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

int push_length(lua_State* state) {
  if (!lua_istable(state, 2) && lua_type(state, 2) != LUA_TSTRING)
    return luaL_error(state, "attempt to get length of a %s value", luaL_typename(state, 2));
  lua_pushinteger(state, lua_istable(state, 2) ? border_of(state, 2)
                                               : static_cast<lua_Integer>(lua_rawlen(state, 2)));
  return 1;
}

/// Its type, its value as a number, the same exactly if it is whole, and its text.
using Key = std::tuple<int, double, std::optional<lua_Integer>, std::string_view>;

Key key_at(lua_State* state, int index) {
  const int type = lua_type(state, index);
  if (type == LUA_TBOOLEAN) return {type, lua_toboolean(state, index) != 0 ? 1.0 : 0.0, {}, {}};
  if (type == LUA_TSTRING)
    return {type, 0, {}, {lua_tostring(state, index), lua_rawlen(state, index)}};
  if (type != LUA_TNUMBER)
    luaL_error(state, "keys that are %ss have no order", lua_typename(state, type));
  return {type,
          lua_tonumber(state, index),
          lua_isinteger(state, index) ? std::optional(lua_tointeger(state, index)) : std::nullopt,
          {}};
}

}  // namespace

std::string with_our_operators(std::string_view source) {
  std::string text;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    end = end_of_piece(source, at);
    text +=
        source[at] == '^' ? "^\"\"^" : (source[at] == '#' ? "\"#\"^" : source.substr(at, end - at));
  }
  return text;
}

// In a power, the right-hand half packs b in a string, and the left-hand half unpacks it.
int caret(lua_State* state) {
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

int sorted_keys(lua_State* state) {
  if (!lua_istable(state, 1))
    return luaL_error(state, "a table was expected, not %s", luaL_typename(state, 1));
  const Key last = lua_isnoneornil(state, 2) ? Key() : key_at(state, 2);
  std::vector<Key> keys;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1))
    keys.push_back(key_at(state, -2));
  std::ranges::sort(keys);
  // Room for all, so that the limit on memory also limits this work.
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  lua_Integer count = 0;
  for (auto key = std::ranges::upper_bound(keys, last); key != keys.end(); ++key) {
    const auto& [type, number, whole, text] = *key;
    if (type == LUA_TSTRING) {
      lua_pushlstring(state, text.data(), text.size());
    } else if (type == LUA_TBOOLEAN) {
      lua_pushboolean(state, number != 0);
    } else {
      whole ? lua_pushinteger(state, *whole) : lua_pushnumber(state, number);
    }
    lua_rawseti(state, -2, ++count);
  }
  return 1;
}

}  // namespace biotope::herd::lua
