#pragma once

#include "core/columns.hpp"
#include "garden/geometry/solid.hpp"

namespace biotope {

template <>
inline constexpr std::size_t width_of<garden::Vec> = 3;
template <>
inline constexpr std::size_t width_of<garden::Turn> = 4;

}  // namespace biotope
