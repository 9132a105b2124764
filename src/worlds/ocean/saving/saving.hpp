#pragma once

#include <memory>

#include "core/state.hpp"
#include "ocean/saving/fields.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Writes everything in order of id, with no trace of rows, handles or caches.
void save_sea(const Sea& sea, StateWriter& writer);

/// Checks every size, index and range, so that no file can make the engine misbehave.
std::unique_ptr<Sea> load_sea(const Settings& settings, const StateReader& reader,
                              IslandPlace place = {});

// The parts that migrants need too.
SavedBody saved_body(const Bodies& bodies, u32 row);
SavedLink saved_link(const Link& link, u64 owner, u64 other);
void save_families(const std::map<i32, std::string>& names, StateWriter& writer);
std::map<i32, std::string> load_families(const StateReader& reader);
/// What saved fields are read into.
Cell unlinked_cell();
void tie_as_saved(Sea& sea, const SavedLink& saved, u32 owner_row, u32 other_row);

}  // namespace biotope::ocean
