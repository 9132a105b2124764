#pragma once

#include <string>

#include "core/world/world.hpp"

namespace biotope {

/// The manual's page, in Markdown, of every key that a world's scenarios may set.
std::string reference_page(const WorldKind& kind);

}  // namespace biotope
