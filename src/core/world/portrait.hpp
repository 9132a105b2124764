#pragma once

#include <string>
#include <vector>

#include "core/scenario/scenario.hpp"
#include "core/scene/scene.hpp"

namespace biotope {

struct PortraitRequest {
  int side = 0;     ///< Of the square picture, in pixels; 0 for none.
  Colour colour{};  ///< Of the creature; transparent leaves it to the world.
};

/// An input that an output obeys. One that is wired to nothing has the other end empty.
struct PortraitWire {
  std::string input;
  std::string output;
  std::string effect;  ///< As in "toward".
  auto operator<=>(const PortraitWire&) const = default;
};

/// What a genome was seen to do when it was grown alone.
struct Portrait {
  std::string description;          ///< A sentence or two.
  std::vector<std::string> traits;  ///< Kinds, as in `ChronicleTerms`.
  /// For each instruction, whether it ever ran. The instructions are the last lines of the genome.
  std::vector<bool> has_run;
  std::vector<PortraitWire> wires;
  Scene scene;
  std::string species{};
  std::string compiled{};           ///< The genome, if what was grown was a design.
  std::uint64_t growing_steps = 0;  ///< Until a body of several cells was whole; 0 for any other.
};

/// One of the genomes that are drawn side by side.
struct CaptionedGenome {
  Attachment genome;
  std::string caption;
};

/// A scenario in which one genome lives alone, to be filmed.
struct Solo {
  Scenario scenario;
  std::uint64_t steps = 0;  ///< That show what it does.
  double speed = 1;         ///< At which they are best watched, as a multiple of the usual.
};

}  // namespace biotope
