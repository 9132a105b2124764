// All about a type of organelle that the step does not need. Each file of organelles/ gives one.
#pragma once

#include "ocean/catalogue/organelle_keys.hpp"
#include "ocean/catalogue/organelle_look.hpp"
#include "ocean/state/cell.h"
#include "ocean/state/link.h"

namespace biotope::ocean {

/// The defaults of the keys that all types share. Only inputs and outputs have the last two.
struct OrganelleCosts {
  double growth_cost = 1;
  i64 growth_steps = 100;
  double upkeep = 0;
  double use_cost = 0.2;
  i64 cooldown = 20;
};

struct InspectedSlot {
  const Organelle& organelle;
  const Slot& slot;
  const Link* link;  ///< Null if it has none.
  u64 held_cell;     ///< The id at the link's far end, or 0 for rock.

  /// A key that is a `power`, at this organelle's size.
  [[nodiscard]] double power(std::string_view key) const {
    return key_value(organelle, key) * size_of(&slot, &organelle) / +MILLI;
  }
};

struct OrganelleType {
  std::vector<OwnKey> keys = {};
  OrganelleCosts costs = {};
  /// So a longer cooldown does more for each use, and a random catalogue charges for that.
  bool works_through_cooldown = false;

  Colour dot = {};  ///< It stands for the organelle inside a cell, unless it is transparent.
  /// Draws what shows on the outside.
  void (*paint)(SceneLayer&, const DrawnCell&, const DrawnSlot&) = nullptr;
  /// For the inspector. Without it, one that is neither input nor output shows its keys.
  std::string (*state)(const InspectedSlot&) = nullptr;

  // For random catalogues, which scale the keys that are a `power` by themselves.
  void (*vary)(Organelle&, Dice&) = nullptr;
  std::string (*entry_name)(const Organelle&) = nullptr;

  // From organelles/list.h.
  u32 number = 0;
  std::string name = {};
};

/// In the order of organelles/list.h.
const std::vector<OrganelleType>& organelle_types();
const OrganelleType& organelle_type(u32 number);
/// In order of number, starting with 1.
const std::vector<std::string>& organelle_type_names();

}  // namespace biotope::ocean
