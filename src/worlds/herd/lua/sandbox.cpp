#include "herd/lua/sandbox.hpp"

#include <cmath>
#include <cstring>

#include "core/maths.hpp"

namespace biotope::herd::lua {
namespace {

// Whatever loops is written in Lua, where its instructions are counted. Lua's own sort picks pivots
// by the clock, and its own `pairs` follows addresses.
constexpr std::string_view prelude = R"(
local G, ours = _G, ...
local type, next, error, select, rawget = type, next, error, select, rawget
local string, math, setmetatable = string, math, setmetatable

local function sort(list, before)
  before = before or function(a, b) return a < b end
  local count, from, to, run = #list, list, {}, 1
  while run < count do
    for first = 1, count, 2 * run do
      local left, right, stop = first, first + run, math.min(first + 2 * run - 1, count)
      for place = first, stop do
        if left < first + run and (right > stop or not before(from[right], from[left])) then
          to[place], left = from[left], left + 1
        else
          to[place], right = from[right], right + 1
        end
      end
    end
    from, to, run = to, from, 2 * run
  end
  if from ~= list then for place = 1, count do list[place] = from[place] end end
end

local ranks = {number = 1, string = 2, boolean = 3}
local function key_before(a, b)
  if type(a) ~= type(b) then return ranks[type(a)] < ranks[type(b)] end
  if type(a) == "boolean" then return b and not a end
  return a < b
end
local function keys_of(it)
  if type(it) ~= "table" then error("a table was expected, not " .. type(it), 0) end
  local keys = {}
  for key in next, it do
    if not ranks[type(key)] then error("keys that are " .. type(key) .. "s have no order", 0) end
    keys[#keys + 1] = key
  end
  sort(keys, key_before)
  return keys
end
local function pairs(it)
  local keys, place = keys_of(it), 0
  return function()
    repeat place = place + 1 until keys[place] == nil or it[keys[place]] ~= nil
    if keys[place] ~= nil then return keys[place], it[keys[place]] end
  end
end
local function sorted_next(it, last)
  for key, value in pairs(it) do
    if last == nil or key_before(last, key) then return key, value end
  end
  return nil
end

local function insert(list, ...)
  local place, value = ...
  if select("#", ...) == 1 then place, value = #list + 1, place end
  if place < 1 or place > #list + 1 then error("table.insert: position out of bounds", 0) end
  for from = #list, place, -1 do list[from + 1] = list[from] end
  list[place] = value
end
local function remove(list, place)
  local count = #list
  place = place or count
  local value = list[place]
  if place < 1 or place > count then return nil end
  for to = place, count do list[to] = list[to + 1] end
  return value
end

local function tostring(it)
  if type(it) == "table" or type(it) == "function" then return type(it) end
  return it ~= it and "nan" or G.tostring(it)
end
local function format(form, ...)
  if string.find(form, "%%[-%d]?%d?%d?p") then error("string.format: %p is not available", 0) end
  local values = table.pack(...)
  for place = 1, values.n do
    if type(values[place]) ~= "number" then values[place] = tostring(values[place]) end
  end
  return string.format(form, table.unpack(values, 1, values.n))
end
local function rep(text, count, between)
  return string.rep(text, (text .. (between or "")) == "" and 0 or count, between)
end

local function take(into, from, names)
  for name in string.gmatch(names, "%S+") do into[name] = from[name] end
  return into
end
local function sealed(name, members)
  return setmetatable({}, {__index = members,
    __newindex = function() error("'" .. name .. "' cannot be changed", 0) end})
end

local strings = take({format = format, rep = rep}, string, "byte char len lower reverse sub upper")
getmetatable("").__index = strings
getmetatable("").__pow = ours.caret
ours.caret = nil
function ours.tan(x) return ours.sin(x) / ours.cos(x) end
function ours.asin(x) return ours.atan(x, math.sqrt(1 - x * x)) end
function ours.acos(x) return ours.atan(math.sqrt(1 - x * x), x) end
take(ours, math, "abs ceil deg floor fmod huge max maxinteger min mininteger modf pi rad sqrt")
take(ours, math, "tointeger type")

local library = take({
  math = sealed("math", ours), string = sealed("string", strings),
  table = sealed("table", take({insert = insert, remove = remove, sort = sort}, table,
                               "concat pack unpack")),
  next = sorted_next, pairs = pairs, tostring = tostring,
}, G, "assert error ipairs select tonumber type")
local barred = take({io = 1, os = 1, require = 1, package = 1, debug = 1, coroutine = 1}, G,
  "collectgarbage dofile getmetatable load loadfile pcall print rawget rawset setmetatable xpcall")
return {__index = setmetatable(library, {__index = function(_, name)
  if barred[name] == nil then return nil end
  error("'" .. name .. "' is not available: a script has no files, processes, clock or console, "
        .. "and keeps its state in 'memory'", 0)
end})}
)";

template <double (*function)(double)>
int of_one_number(lua_State* state) {
  lua_pushnumber(state, function(luaL_checknumber(state, 1)));
  return 1;
}

int atan(lua_State* state) {
  lua_pushnumber(state, maths::atan2(luaL_checknumber(state, 1), luaL_optnumber(state, 2, 1)));
  return 1;
}

int log(lua_State* state) {
  const double natural = maths::log(luaL_checknumber(state, 1));
  lua_pushnumber(state, lua_isnoneornil(state, 2)
                            ? natural
                            : natural / maths::log(luaL_checknumber(state, 2)));
  return 1;
}

/// `a ^ b` has become `a ^ "" ^ b`. The right-hand half packs b in a string, and the left unpacks
/// it.
int caret(lua_State* state) {
  double power = 0;
  const bool packs = lua_type(state, 1) == LUA_TSTRING && lua_rawlen(state, 1) == 0;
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

}  // namespace

void make_library(lua_State* state) {
  luaL_requiref(state, LUA_GNAME, luaopen_base, 1);
  luaL_requiref(state, LUA_MATHLIBNAME, luaopen_math, 1);
  luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 1);
  luaL_requiref(state, LUA_TABLIBNAME, luaopen_table, 1);
  lua_pop(state, 4);
  if (luaL_loadbufferx(state, prelude.data(), prelude.size(), "=library", "t") != LUA_OK)
    lua_error(state);
  lua_insert(state, -2);
  const luaL_Reg ours[] = {{"sin", of_one_number<maths::sin>},
                           {"cos", of_one_number<maths::cos>},
                           {"exp", of_one_number<maths::exp>},
                           {"atan", atan},
                           {"log", log},
                           {"caret", caret},
                           {nullptr, nullptr}};
  luaL_setfuncs(state, ours, 0);
  lua_call(state, 1, 1);
}

std::string with_our_powers(std::string_view source) {
  std::string text;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    end = end_of_piece(source, at);
    text += source[at] == '^' ? "^\"\"^" : source.substr(at, end - at);
  }
  return text;
}

}  // namespace biotope::herd::lua
