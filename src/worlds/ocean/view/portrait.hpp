#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/scene.hpp"
#include "ocean/rock/rock_field.hpp"
#include "ocean/rules/instruction.h"
#include "ocean/rules/organelle.h"

namespace biotope::ocean {

/// All that can be seen of a sea at one step, whatever engine computed it.
struct Portrait {
  struct Body {
    std::uint64_t id = 0;
    Spot at{};
    float radius = 0;
  };

  struct Organ {
    OrganelleType type = ORGANELLE_NONE;  ///< Also for one that is not yet grown.
    bool is_beating = false;
    float push = 0;  ///< The way that a flagellum last drove its cell, in turns.
  };

  struct Creature {
    Body body{};
    std::uint32_t species = 0;  ///< Its place in `Portrait::species`.
    float energy = 0;           ///< As a share of what it can hold.
    std::array<Organ, SLOTS> organs{};
  };

  struct Species {
    std::string name;
    std::uint32_t family = 0;   ///< Which of the founders' species it comes from, counted from 0.
    std::uint32_t variant = 0;  ///< 0 for that species itself; otherwise its own for ever.
    std::uint32_t cells = 0;
  };

  struct Tie {
    Spot from{};
    Spot to{};  ///< By the shortest way, so it may lie beyond an edge.
    bool is_rod = false;
    bool is_muscle = false;
    bool is_nerve = false;
    bool is_anchor = false;
  };

  /// A short stretch of a vent, where bubbles appear.
  struct Mouth {
    Spot at{};
    float width = 0;
    bool is_open = true;
  };

  /// The water's velocity at the middle of each square of a grid, row by row from the floor.
  struct Flow {
    int columns = 0;
    int rows = 0;
    std::vector<Spot> velocities;  ///< In units a step. Empty if the water cannot move.
  };

  std::uint64_t step = 0;
  double width = 0;
  double height = 0;
  bool wraps_vertically = false;
  const RockField* rock = nullptr;
  Flow flow;
  std::vector<Mouth> vents;
  std::vector<Body> stones;
  std::vector<Body> hot_bubbles;
  std::vector<Body> bubbles;
  std::vector<Body> corpses;
  std::vector<Creature> cells;
  std::vector<Tie> links;
  std::vector<Species> species;
};

/// Its discs have the kinds "cell", "bubble", "hot bubble", "corpse" and "stone".
Scene paint_scene(const Portrait& portrait, const SceneRequest& request);

}  // namespace biotope::ocean
