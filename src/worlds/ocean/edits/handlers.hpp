#pragma once

#include "core/world.hpp"
#include "ocean/occupancy.hpp"

namespace biotope::ocean {

constexpr float founder_radius = 1;

/// An edit whose values are in range, and the sea that takes it.
struct Editing {
  Sea& sea;
  Settings& settings;
  const Settings& entry;
  const Attachments& files;
  Occupancy& occupancy;
};

// One for each list. Each throws `InputError`, if at all, before it changes anything.
void add_founders(const Editing& editing);
void add_stones(const Editing& editing);
void add_bubbles(const Editing& editing);
void add_corpses(const Editing& editing);
void add_vent(const Editing& editing);
void change_vents(const Editing& editing);
void stir(const Editing& editing);
void add_rock(const Editing& editing);
void add_noise(const Editing& editing);
void erase(const Editing& editing);
void move_things(const Editing& editing);
void copy_things(const Editing& editing);
void remove_things(const Editing& editing);
void switch_things(const Editing& editing);
void amend_organelle(const Editing& editing);

/// Adds the organelles that the founders' genome declares to `catalogue`.
void check_founders(const Settings& entry, const Attachments& files, Catalogue& catalogue);

}  // namespace biotope::ocean
