// A tree of boxes: an organism, a dead piece of one, or something built.
#pragma once

#include <memory>

#include "garden/genome/gene_pool.hpp"
#include "garden/geometry/boxes.hpp"
#include "garden/state/chemical_ledger.hpp"

namespace biotope::garden {

class BulletBody;
struct Wiring;

inline constexpr std::int32_t none = -1;
inline constexpr double unmeasured = -1;

struct Part {
  std::uint64_t id = 0;
  std::int32_t parent = none;  ///< Its place in the body, always before this one's.
  const GardenStrain* strain =
      nullptr;  ///< Its own, which a graft takes along. Null in what was built.
  std::uint32_t tissue_number = 0;
  std::int32_t rule = none;  ///< That of the parent's genome which budded it.
  bool is_mirrored = false;  ///< Left and right change places in its rules and senses.

  Vec size = zero;    ///< Width, thickness and length.
  Vec anchor = zero;  ///< Where the middle of its back face sits, as `Solid::at` of its parent.
  Rotation turn = Rotation::getIdentity();  ///< From its parent's frame, at an angle of 0.
  Hinge hinge = Hinge::none;
  double stop = 0;  ///< From its bud: a stop that closed in would do work that nobody paid for.
  double angle = 0;
  double rate = 0;
  double torque = 0;
  double effort = 1;  ///< The share of the torque that it could pay for.
  double target = 0;

  Stock stock{};
  double age = 0;
  double debt = 0;  ///< In seconds of upkeep.
  /// The share of its rays that reach the sky, over the last seconds.
  double light = unmeasured;
  double lit_area = 0;  ///< At the last look.
  double buried = 0;    ///< The share of it that is in the soil.
  double stress = 0;    ///< In a plant, the share that it bears of the load that would break it.
  double wet = 0;
  double taste = 0;  ///< How full of biosynthate the food at a mouth is.
  bool is_touched = false;
  std::uint32_t rest = 0;  ///< The rounds until it tries to grow again.
  /// Its sensors, its neurons' outputs, then their accumulators. Empty except in animals.
  std::vector<double> signals;

  Stock made{};    ///< By its reactions, each second, when they last ran.
  Stock inflow{};  ///< From its parent, likewise.

  // What `reshape` derives.
  std::int32_t depth = 0;
  std::int32_t children = 0;
  TissueKind kind = TissueKind::wood;
  Stock capacity{};
  // What `place` derives.
  Solid solid;
  Bounds bounds;
  Vec velocity = zero;
  Vec spin = zero;

  [[nodiscard]] const Tissue& tissue() const { return strain->genome.tissues[tissue_number]; }
  [[nodiscard]] double volume() const { return size.x() * size.y() * size.z(); }
  [[nodiscard]] double section() const { return size.x() * size.y(); }
  [[nodiscard]] double surface() const {
    return 2 * (section() + (size.x() + size.y()) * size.z());
  }
  [[nodiscard]] double fullness(Chemical chemical) const {
    return stock[chemical] / capacity[chemical];
  }
  /// In its own frame. A positive angle raises its front, swings it left, or raises its left side.
  [[nodiscard]] Vec hinge_axis() const;
};

/// Saved by number.
enum class BodyForm : std::uint8_t {
  plant,  ///< Its first part is fixed in the ground.
  seed,   ///< A plant that has not taken root.
  animal,
  litter,
  crate,
  roof
};
inline const Words form_words = {"plant", "seed", "animal", "litter", "box", "roof"};

struct GardenBody {
  std::uint64_t id = 0;
  BodyForm form = BodyForm::crate;
  std::string name;
  std::vector<Part> parts;
  double density = 1;

  // Of the first part.
  Vec position = zero;
  Rotation turn = Rotation::getIdentity();
  Vec velocity = zero;
  Vec spin = zero;
  bool is_awake = true;
  std::uint32_t still_steps = 0;

  double age = 0;
  std::uint64_t generation = 0;
  std::uint64_t mother = 0;  ///< The id of her first part.
  Vec birthplace = zero;

  BrainGoal goal = BrainGoal::nothing;
  Vec sought = zero;  ///< Where the brain last saw its goal.

  std::uint64_t pushed_part = 0;
  Vec push = zero;
  std::uint32_t push_steps = 0;

  // For the inspector alone, and so not saved.
  double meal = 0;              ///< The biosynthate that it ate in the last step.
  std::uint64_t biter = 0;      ///< The first part of the last animal to feed on it.
  std::uint64_t bitten_at = 0;  ///< A step.

  Bounds bounds;
  GardenLedger pending_ledger;  ///< What a parallel phase has yet to enter in the garden's.
  // Caches, built when wanted and dropped by `reshape`.
  std::shared_ptr<BulletBody> bullet;
  std::shared_ptr<Wiring> wiring;

  [[nodiscard]] bool is_alive() const { return form <= BodyForm::animal; }
  [[nodiscard]] bool is_fixed() const { return form == BodyForm::plant || form == BodyForm::roof; }
  /// Seeds and litter rest on the ground and on roofs, and all else passes through them.
  [[nodiscard]] bool is_soft() const { return form == BodyForm::seed || form == BodyForm::litter; }
  [[nodiscard]] const GardenStrain* strain() const { return parts.front().strain; }
  [[nodiscard]] const GardenGenome& genome() const { return strain()->genome; }
  [[nodiscard]] double volume() const;
  [[nodiscard]] double mass() const { return density * volume(); }
  [[nodiscard]] Vec centre_of_mass() const;
  [[nodiscard]] std::size_t hinges() const;
  /// Parent and child, siblings, or grandparent and grandchild. Such parts may overlap.
  [[nodiscard]] bool are_close_kin(std::int32_t one, std::int32_t other) const;
  /// The part whose hinge moves this one, or the first part.
  [[nodiscard]] std::int32_t hinged_part_of(std::int32_t part) const;
  /// For each part, whether it is `top` or hangs from it.
  [[nodiscard]] std::vector<bool> limb(std::int32_t top) const;
  void wake() {
    is_awake = form != BodyForm::roof;
    still_steps = 0;
  }
};

/// Works out where each part is and how it moves, from the first part and the hinges.
void place(GardenBody& body);
/// The same, for one part whose parent is in place. It leaves the body's bounds as they are.
void place_part(GardenBody& body, Part& part);
/// Works out how much a living part can hold.
void size_tubes(Part& part, const GardenLaws& laws);
/// Whether one body takes light from another, or from itself, if it is in the way.
bool can_shade(const GardenBody& body, const GardenBody& shaded, const GardenLaws& laws);
/// Where the parts would be with every hinge at 0, in the frame of the first.
std::vector<Solid> solids_at_rest(const GardenBody& body);
/// Call after any change to the parts, their sizes or their tissues. It ends with `place`.
void reshape(GardenBody& body, const GardenLaws& laws);
/// Fixes a hinge at the angle that it has.
void weld(Part& part);
/// What a part holds beyond its capacity is lost.
void spill(Part& part, GardenLedger& ledger);
/// Takes a part out with all that hangs from it, as a list of their own.
std::vector<Part> cut(GardenBody& body, std::int32_t top, const GardenLaws& laws);
/// A body of those parts, which carries on as the first of them was moving.
GardenBody body_of(std::vector<Part> parts, BodyForm form, double density);

}  // namespace biotope::garden
