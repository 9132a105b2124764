// A picture of the forms along a line of descent, side by side.
#pragma once

#include "lab/lineages/line_of_descent.hpp"

namespace biotope {

inline constexpr std::size_t usual_forms = 7;
inline constexpr int usual_forms_width = 1600;

/// Of ancestors that are evenly spaced in time. The world's kind must be able to `show_forms`.
Scene forms_along(const Descent& descent, const LoadedWorld& loaded, std::size_t count, int width);

}  // namespace biotope
