// A parameter and the variable that takes its value, declared together.
#pragma once

#include "core/parameters.hpp"

namespace biotope {

struct Declared {
  Parameter parameter;
  std::variant<std::monostate, double*, std::size_t*, bool*> law = {};
};
using Declarations = std::vector<Declared>;

inline void declare(const Declarations& declarations, Schema& schema) {
  for (const Declared& declared : declarations) schema.parameters.push_back(declared.parameter);
}

inline void fill_in(const Declarations& declarations, const Settings& settings) {
  for (const auto& [parameter, law] : declarations) {
    if (const auto* number = std::get_if<double*>(&law)) **number = settings.number(parameter.key);
    if (const auto* flag = std::get_if<bool*>(&law)) **flag = settings.flag(parameter.key);
    if (const auto* count = std::get_if<std::size_t*>(&law))
      **count = static_cast<std::size_t>(settings.whole(parameter.key));
  }
}

}  // namespace biotope
