#include <cmath>
#include <numbers>

#include "core/maths/reproducible_functions.hpp"
#include "herd/lua/sandbox.hpp"

namespace biotope::herd::lua {
namespace {

/// `maths::sin` gives NaN for a larger angle.
double reduced_angle(double angle) {
  return std::abs(angle) <= 1e9 ? angle : std::fmod(angle, 2 * std::numbers::pi);
}

double sine(double angle) { return maths::sin(reduced_angle(angle)); }
double cosine(double angle) { return maths::cos(reduced_angle(angle)); }
double tangent(double angle) { return sine(angle) / cosine(angle); }
double other_leg(double side) { return std::sqrt((1 - side) * (1 + side)); }
double arcsine(double side) { return maths::atan2(side, other_leg(side)); }
double arccosine(double side) { return maths::atan2(other_leg(side), side); }

template <double (*function)(double)>
int of_one_number(lua_State* state) {
  lua_pushnumber(state, function(luaL_checknumber(state, 1)));
  return 1;
}

int arctangent(lua_State* state) {
  lua_pushnumber(state, maths::atan2(luaL_checknumber(state, 1), luaL_optnumber(state, 2, 1)));
  return 1;
}

int logarithm(lua_State* state) {
  const double number = luaL_checknumber(state, 1);
  if (lua_isnoneornil(state, 2)) return of_one_number<maths::log>(state);
  const double base = luaL_checknumber(state, 2);
  const double power = maths::log(number) / maths::log(base);
  lua_pushnumber(state, maths::pow(base, std::round(power)) == number ? std::round(power) : power);
  return 1;
}

}  // namespace

std::span<const luaL_Reg> portable_maths() {
  static constexpr luaL_Reg all[] = {
      {"acos", of_one_number<arccosine>}, {"asin", of_one_number<arcsine>},   {"atan", arctangent},
      {"cos", of_one_number<cosine>},     {"exp", of_one_number<maths::exp>}, {"log", logarithm},
      {"sin", of_one_number<sine>},       {"tan", of_one_number<tangent>}};
  return all;
}

}  // namespace biotope::herd::lua
