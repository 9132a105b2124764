#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ocean/catalogue/organelle_look.hpp"
#include "ocean/rock/rock_field.hpp"
#include "ocean/state/body.h"
#include "ocean/state/instruction.h"
#include "ocean/state/organelle.h"
#include "ocean/state/regions.h"

namespace biotope::ocean {

/// All that can be seen of a sea at one step, whatever engine computed it.
struct SceneContent {
  struct VisibleBody {
    std::uint64_t id = 0;
    Point2f at{};
    float radius = 0;
  };

  struct Anatomy {
    std::array<DrawnSlot, SLOTS> slots{};
    float facing = 0;  ///< These are as in `DrawnCell`.
    float gape = 0;
    bool is_biting = false;
  };

  struct VisibleCell {
    VisibleBody body{};
    std::uint32_t species = 0;  ///< Its place in `SceneContent::species`.
    float energy = 0;           ///< As a share of what it can hold.
    std::uint32_t anatomy = 0;  ///< Its place in `SceneContent::anatomies`.
    Colour tint{};              ///< Unless transparent, it replaces the species' colours.
  };

  struct SpeciesLook {
    std::string name;
    std::uint32_t family = 0;   ///< Which of the founders' species it comes from, counted from 0.
    std::uint32_t variant = 0;  ///< 0 for that species itself; otherwise its own for ever.
    std::uint32_t cells = 0;    ///< In the whole sea.
    std::uint64_t id = 0;
    Anatomy eldest{};
    bool is_dim = false;  ///< Another has the spotlight.
    /// Its family began to branch while the sea had no other, so no hue was taken.
    bool takes_any_hue = false;
    Colour colour{};  ///< Unless transparent, it replaces the one that the rest would give.
  };

  /// What some tints mean.
  struct Swatch {
    std::string text;
    std::vector<Colour> colours;
  };

  struct VisibleLink {
    Point2f from{};
    Point2f to{};  ///< By the shortest way, so it may lie beyond an edge.
    bool is_rod = false;
    bool is_muscle = false;
    bool is_nerve = false;
    bool is_anchor = false;
    bool is_dim = false;
    /// Above 0 for a link made at birth: the radius of the skin that is drawn around both cells.
    float skin_radius = 0;
    std::uint32_t species = 0;  ///< Its owner's, as is the tint. See `VisibleCell`.
    Colour tint{};
  };

  /// A short stretch of a vent, where bubbles appear.
  struct VentMouth {
    Point2f at{};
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

  struct VisibleRegion {
    std::string text;
    std::span<const std::uint8_t> cover;  ///< As in `RegionView`.
    int columns = 0;
    float season = 1;
  };

  std::uint64_t step = 0;
  double width = 0;
  double height = 0;
  bool wraps_vertically = false;
  const RockField* rock = nullptr;
  Flow flow;
  std::vector<VisibleRegion> regions;
  std::vector<VentMouth> vents;
  std::vector<VisibleBody> stones;
  std::vector<VisibleBody> hot_bubbles;
  std::vector<VisibleBody> bubbles;
  std::vector<VisibleBody> corpses;
  std::vector<VisibleCell> cells;
  /// The first is bare, for cells too small to show their organelles.
  std::vector<Anatomy> anatomies = std::vector<Anatomy>(1);
  std::vector<VisibleLink> links;
  std::vector<SpeciesLook> species;
  std::vector<Swatch> swatches;  ///< Empty unless cells are tinted.
  /// What the whole sea holds, whether in view or not. The bodies other than cells go by tag.
  std::array<bool, TAG_FIRST_SPECIES> holds{};
  bool has_vents = false;
};

/// Its discs have the kinds "cell", "bubble", "hot bubble", "corpse", "stone" and "vent".
Scene paint_scene(const SceneContent& content, const SceneRequest& request);

}  // namespace biotope::ocean
