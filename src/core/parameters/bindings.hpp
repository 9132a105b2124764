// A parameter and the variable that takes its value, declared together.
#pragma once

#include <cmath>

#include "core/parameters/parameters.hpp"
#include "core/portable/prelude.h"

namespace biotope {

/// A variable that holds its parameter's value as a whole number of thousandths.
struct Thousandths {
  std::int32_t* count;
};

struct ParameterBinding {
  Parameter parameter;
  /// A `std::uint32_t` may also take a flag, as 0 or 1.
  std::variant<std::monostate, double*, float*, std::size_t*, std::uint32_t*, bool*, Thousandths>
      variable = {};
};
using ParameterBindings = std::vector<ParameterBinding>;

inline void declare(const ParameterBindings& bindings, Schema& schema) {
  for (const ParameterBinding& binding : bindings) schema.parameters.push_back(binding.parameter);
}

inline void fill_in(const ParameterBindings& bindings, const Settings& settings) {
  for (const auto& [parameter, variable] : bindings) {
    const std::string& key = parameter.key;
    if (const auto* number = std::get_if<double*>(&variable)) **number = settings.number(key);
    if (const auto* single = std::get_if<float*>(&variable))
      **single = settled(static_cast<float>(settings.number(key)));
    if (const auto* flag = std::get_if<bool*>(&variable)) **flag = settings.flag(key);
    if (const auto* size = std::get_if<std::size_t*>(&variable))
      **size = static_cast<std::size_t>(settings.whole(key));
    if (const auto* whole = std::get_if<std::uint32_t*>(&variable)) {
      const bool is_flag = parameter.type == ValueType::flag;
      **whole = static_cast<std::uint32_t>(is_flag ? settings.flag(key) : settings.whole(key));
    }
    if (const auto* fixed = std::get_if<Thousandths>(&variable))
      *fixed->count = static_cast<std::int32_t>(std::lround(settings.number(key) * 1000));
  }
}

}  // namespace biotope
