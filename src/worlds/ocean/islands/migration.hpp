#pragma once

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Chooses up to `most` cells by lot, and writes them into the boat with all their ancestry. An
/// organism goes whole or stays, and one that holds on to rock stays.
void embark(Sea& sea, u32 most, StateWriter& boat);

/// Sets each organism down at a random place in open water. One for which the cell limit leaves no
/// room dies, and leaves no corpse.
void disembark(Sea& sea, const StateReader& boat);

/// Call on a new sea: its founders' written genomes take the ids that the first island gives them.
void share_founders(Sea& sea);
/// Call after an event's founders, which began at `first_id`. If their genome is written, not
/// random, and new here, it takes the id that it takes on every island.
void share_release(Sea& sea, u64 first_id, bool is_written);

}  // namespace biotope::ocean
