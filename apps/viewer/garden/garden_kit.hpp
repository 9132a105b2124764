#pragma once

#include "viewer/kit.hpp"

namespace biotope::viewer {

Kit garden_kit(Desk& desk);

}  // namespace biotope::viewer
