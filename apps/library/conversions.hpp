// Values and errors, between the public types and the laboratory's own.
#pragma once

#include <fmt/format.h>

#include <biotope/values.hpp>

#include "core/parameters/value_parsing.hpp"
#include "core/text/strings.hpp"

namespace biotope::library {

inline Value to_internal(const api::Value& value) {
  return std::visit([](const auto& held) { return Value(held); }, value);
}

/// For a key's value or a statistic's.
template <class... Types>
api::Value to_public(const std::variant<Types...>& value) {
  return std::visit(
      []<class T>(const T& held) -> api::Value {
        if constexpr (std::is_same_v<T, Point>) {
          return to_toml(held);
        } else {
          return held;
        }
      },
      value);
}

/// Does work for the library's user, who cannot name the laboratory's errors.
template <class Work>
auto with_public_errors(const Work& work) {
  try {
    return work();
  } catch (const InputError& fault) {
    throw api::InputError(fault.what());
  }
}

/// Calls the user's code, so that what it refuses is treated as any other bad input.
template <class Work>
auto with_internal_errors(const Work& work) {
  try {
    return work();
  } catch (const api::InputError& fault) {
    throw InputError(fault.what());
  }
}

inline api::InputError unknown_name(std::string_view sort, std::string_view name,
                                    const std::vector<std::string>& known) {
  return api::InputError(fmt::format("there is no {} '{}'.{} There are: {}.", sort, excerpt(name),
                                     suggestion(name, known),
                                     known.empty() ? "none" : joined(known)));
}

}  // namespace biotope::library
