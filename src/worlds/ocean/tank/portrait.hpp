#pragma once

#include "core/world/portrait.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Lets a founder live out its life in the tank, among each kind of food in turn.
Portrait portray(const Scenario& home, const Attachment& genome, const PortraitRequest& request);

// wiring.cpp
/// What these cells' inputs and outputs are wired to, each wire once.
std::vector<PortraitWire> wires_of(const Sea& sea, const std::vector<u32>& rows);

}  // namespace biotope::ocean
