#include "herd/lua/sandbox.hpp"

#include <cmath>

#include "core/maths.hpp"
#include "herd/lua/operators.hpp"

namespace biotope::herd::lua {
namespace {

// Whatever loops is written in Lua, where its instructions are counted. Lua's own sort picks pivots
// by the clock.
constexpr std::string_view prelude = R"(
local G, ours, keys_of, caret = _G, ...
local type, error, select = type, error, select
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

local function pairs(it)
  local keys, place = keys_of(it), 0
  return function()
    repeat place = place + 1 until keys[place] == nil or it[keys[place]] ~= nil
    if keys[place] ~= nil then return keys[place], it[keys[place]] end
  end
end
local function sorted_next(it, last)
  local key = keys_of(it, last)[1]
  return key, it[key]
end

local function concat(list, between, first, last)
  return table.concat(list, between, first, last or #list)
end
local function unpack(list, first, last) return table.unpack(list, first, last or #list) end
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
  if string.find(string.gsub(form, "%%%%", ""), "%%[-%d]?%d?%d?p") then
    error("string.format: %p is not available", 0)
  end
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
getmetatable("").__pow = caret
function ours.randomseed() error("math.randomseed is not available: the world's seed decides", 0) end
function ours.tan(x) return ours.sin(x) / ours.cos(x) end
function ours.asin(x) return ours.atan(x, math.sqrt(1 - x * x)) end
function ours.acos(x) return ours.atan(math.sqrt(1 - x * x), x) end
take(ours, math, "abs ceil deg floor fmod huge max maxinteger min mininteger modf pi rad sqrt")
take(ours, math, "tointeger type")

local library = take({
  math = sealed("math", ours), string = sealed("string", strings),
  table = sealed("table", {concat = concat, insert = insert, pack = table.pack, remove = remove,
                           sort = sort, unpack = unpack}),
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
  const double number = luaL_checknumber(state, 1);
  if (lua_isnoneornil(state, 2)) return of_one_number<maths::log>(state);
  const double base = luaL_checknumber(state, 2);
  const double power = maths::log(number) / maths::log(base);
  lua_pushnumber(state, maths::pow(base, std::round(power)) == number ? std::round(power) : power);
  return 1;
}

}  // namespace

void make_library(lua_State* state) {
  luaL_requiref(state, LUA_GNAME, luaopen_base, 1);
  luaL_requiref(state, LUA_MATHLIBNAME, luaopen_math, 1);
  luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 1);
  luaL_requiref(state, LUA_TABLIBNAME, luaopen_table, 1);
  lua_pop(state, 4);
  const std::string text = with_our_operators(prelude);
  if (luaL_loadbufferx(state, text.data(), text.size(), "=library", "t") != LUA_OK)
    lua_error(state);
  lua_insert(state, -2);
  const luaL_Reg ours[] = {{"sin", of_one_number<maths::sin>},
                           {"cos", of_one_number<maths::cos>},
                           {"exp", of_one_number<maths::exp>},
                           {"atan", atan},
                           {"log", log},
                           {nullptr, nullptr}};
  luaL_setfuncs(state, ours, 0);
  lua_pushcfunction(state, sorted_keys);
  lua_pushcfunction(state, caret);
  lua_call(state, 3, 1);
}

}  // namespace biotope::herd::lua
