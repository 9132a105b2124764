#pragma once

#include <memory>

#include "core/state.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Writes everything in order of id, with no trace of rows, handles or caches.
void save_sea(const Sea& sea, StateWriter& writer);

/// Checks every size, index and range, so that no file can make the engine misbehave.
std::unique_ptr<Sea> load_sea(const Settings& settings, const StateReader& reader);

}  // namespace biotope::ocean
