#pragma once

#include "core/scene/colour.hpp"

namespace biotope {

inline constexpr Colour black = Colour::hex(0);
inline constexpr Colour white = Colour::hex(0xFFFFFF);
inline constexpr Colour red = Colour::hex(0xFF0000);

}  // namespace biotope
