#pragma once

#include <array>
#include <cstdint>
#include <functional>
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

  using Anatomy = std::array<Organ, SLOTS>;

  struct Creature {
    Body body{};
    std::uint32_t species = 0;  ///< Its place in `Portrait::species`.
    float energy = 0;           ///< As a share of what it can hold.
    std::uint32_t anatomy = 0;  ///< Its place in `Portrait::anatomies`.
    Colour tint{};              ///< Unless transparent, it is worn instead of the species' colours.
  };

  struct Species {
    std::string name;
    std::uint32_t family = 0;   ///< Which of the founders' species it comes from, counted from 0.
    std::uint32_t variant = 0;  ///< 0 for that species itself; otherwise its own for ever.
    std::uint32_t cells = 0;    ///< In the whole sea.
    std::uint64_t id = 0;
    Anatomy eldest{};
    bool is_dim = false;  ///< Another has the spotlight.
  };

  /// What some tints mean.
  struct Swatch {
    std::string text;
    std::vector<Colour> colours;
  };

  /// What there is in the whole sea, whether in view or not.
  struct Holdings {
    bool bubbles = false;
    bool hot_bubbles = false;
    bool corpses = false;
    bool stones = false;
    bool vents = false;
  };

  struct Tie {
    Spot from{};
    Spot to{};  ///< By the shortest way, so it may lie beyond an edge.
    bool is_rod = false;
    bool is_muscle = false;
    bool is_nerve = false;
    bool is_anchor = false;
    bool is_dim = false;
  };

  /// A short stretch of a vent, where bubbles appear.
  struct Mouth {
    Spot at{};
    float width = 0;
    bool is_open = true;
    std::uint32_t vent = 0;  ///< Counted from 1.
    bool is_middle = false;  ///< The one that stands for its vent.
  };

  /// The water's motion, in units a step.
  struct Flow {
    std::function<Point(Point)> velocity;
    double fastest = 0;  ///< In the whole sea; 0 if the water is at rest.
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
  /// The first is bare, for cells too small to show their organs.
  std::vector<Anatomy> anatomies = std::vector<Anatomy>(1);
  std::vector<Tie> links;
  std::vector<Species> species;
  std::vector<Swatch> swatches;  ///< Empty unless cells are tinted.
  Holdings holds;
};

/// Its discs have the kinds "cell", "bubble", "hot bubble", "corpse", "stone" and "vent".
Scene paint_scene(const Portrait& portrait, const SceneRequest& request);

}  // namespace biotope::ocean
