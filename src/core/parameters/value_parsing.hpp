#pragma once

#include <string>
#include <string_view>

#include "core/parameters/parameters.hpp"

namespace biotope {

/// What a user wrote, as a value of the parameter's own type and within its range. Text is read as
/// the number, flag or point that it spells, and empty text leaves an optional key out. Anything
/// else is an `InputError` that calls the key `name` and says what is allowed.
Value checked_value(const Parameter& parameter, const Value& written, std::string_view name,
                    const Origin& origin);

/// The error for `found` where a value of `parameter` belongs.
InputError wrong_value(const Parameter& parameter, std::string_view found, std::string_view name,
                       const Origin& origin, std::string_view advice = "");

/// As in "a whole number from 1 to 8" or "one of flat, noise".
std::string allowed_values(const Parameter& parameter);

/// The value as TOML, which reads back exactly.
std::string to_toml(const Value& value);

}  // namespace biotope
