// What is done with an input that was accepted, since that is when a missing check shows.
#pragma once

#include "core/world/world.hpp"
#include "fuzz/targets/targets.hpp"

namespace biotope::fuzz {

/// In a folder that does not exist, so that an input finds no neighbours on disk.
inline const std::string input_name = "no such folder/input";

inline const Engine one_thread{.threads = 1};

/// Throws `std::logic_error`, which is a finding.
void demand(bool holds, std::string_view promise);

/// For a reader that is given what we wrote ourselves, so that a refusal is a finding too.
void demand_accepted(std::string_view what, const std::function<void()>& read);

/// The built-in files with that extension.
Seeds built_in(std::string_view extension);

/// Lowers the keys that rightly make a world slow or large. Says whether there were any.
bool shrink(Settings& settings);
Scenario shrunk(Scenario scenario);

/// Steps it, and asks it all that the window and the exports would.
void exercise(const WorldKind& kind, World& world, int steps);

/// Builds and exercises a world, which must then come back from being saved.
void live_through(const Scenario& scenario, int steps);

}  // namespace biotope::fuzz
