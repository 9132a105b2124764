// A saved world with no checksums or compression, so that a mutation reaches the world's loader.
#pragma once

#include "core/state/reader_and_writer.hpp"
#include "fuzz/targets/targets.hpp"

namespace biotope::fuzz {

std::string loose_bytes(const MemoryState& state);
/// Any bytes mean something: what is cut short is left out.
MemoryState loose_state(std::string_view bytes);

/// Changes a value, a column's length or a table's, knowing their types.
void mutate_columns(std::string& bytes, Mutagen& mutagen);

}  // namespace biotope::fuzz
