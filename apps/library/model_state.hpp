// A user's table among a world's saved columns.
#pragma once

#include <biotope/table.hpp>

#include "core/state.hpp"

namespace biotope::library {

void save_table(const std::string& name, const api::Table& table, StateWriter& writer);
/// Throws `InputError`.
api::Table load_table(const std::string& name, const StateReader& reader);

}  // namespace biotope::library
