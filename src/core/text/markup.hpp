#pragma once

#include <string>
#include <string_view>

namespace biotope {

/// Any bytes as text, safe inside an element or a quoted attribute of HTML or SVG.
std::string escaped(std::string_view text);

}  // namespace biotope
