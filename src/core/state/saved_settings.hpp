#pragma once

#include "core/parameters/parameters.hpp"
#include "core/state/reader_and_writer.hpp"

namespace biotope {

/// The scenario is stored beside the state. This makes the hash cover the settings in force `now`,
/// and records where edits have moved them from those `written` in the scenario.
void save_settings(const Schema& schema, const Settings& written, const Settings& now,
                   StateWriter& writer);

/// The settings that were in force. An override of `written` outranks an earlier edit.
Settings load_settings(const Schema& schema, const Settings& written, const StateReader& reader);

}  // namespace biotope
