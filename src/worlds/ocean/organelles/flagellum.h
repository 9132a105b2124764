// An output that pushes its cell in the direction that it is given, throughout its cooldown.
#pragma once
#include "ocean/organelles/list.h"
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Flagellum) {
  float force;
  float tumbling;
};

/// Whether this is a flagellum that beats even when it has nothing to obey.
RULE bool tumbles(SlotView self) {
  return self.slot->type == ORGANELLE_FLAGELLUM && KEYS(Flagellum, self.organelle)->tumbling > 0.0F;
}

/// Such a one keeps its course, and now and then takes a new one at random, as bacteria do.
RULE float tumbled_course(SlotView self) {
  Dice dice = dice_for(self.sea->step.tumbling, id_of(self.sea, self.row));
  const bool turns = roll_chance(&dice, KEYS(Flagellum, self.organelle)->tumbling);
  return turns || !has(self.slot, SLOT_BEATING) ? roll_unit(&dice) : self.slot->held;
}

RULE void flagellum_act(SlotView self) {
  mark(self.slot, SLOT_BEATING, true);
  self.turn->has_steered = true;
}

RULE void stop_beating(SlotView self) {
  if (has(self.slot, SLOT_BEATING)) self.turn->has_steered = true;
  mark(self.slot, SLOT_BEATING, false);
}

/// Sets a cell's thrust to the force of all its flagella that are beating.
RULE void update_thrust(const SeaView* sea, u32 row, GLOBAL const Cell* cell) {
  Vector thrust = {0.0F, 0.0F};
  FOR_EACH_SLOT_IN(cell->outputs, s) {
    GLOBAL const Slot* slot = &cell->slots[s];
    if (!has(slot, SLOT_BEATING)) continue;
    const Vector unit = heading(slot->held);
    GLOBAL const Organelle* organelle = &sea->catalogue[slot->entry];
    const float force = KEYS(Flagellum, organelle)->force * size_factor(size_of(slot, organelle));
    thrust.x += unit.x * force;
    thrust.y += unit.y * force;
  }
  sea->bodies.thrust_x[row] = settled(within(thrust.x, -LARGEST_FORCE, LARGEST_FORCE));
  sea->bodies.thrust_y[row] = settled(within(thrust.y, -LARGEST_FORCE, LARGEST_FORCE));
}

#ifdef DESCRIBE_ORGANELLES
/// It trails behind the way that it pushes: long and wavy while it beats, else short and straight.
inline void paint_flagellum(SceneLayer& layer, const DrawnCell& cell, const DrawnSlot& flagellum) {
  const float radius = cell.radius;
  const Vector way = heading(flagellum.output + 0.5F);
  const float length = radius * flagellum.scale * (flagellum.is_beating ? 3.0F : 1.0F);
  const int pieces = flagellum.is_beating
                         ? static_cast<int>(std::clamp(1.6F * radius / cell.pixel, 2.0F, 40.0F))
                         : 1;
  const Colour pale = cell.colour.towards(palette::white, 0.25);
  const bool waves = pieces > 4;
  // From near, the seams between translucent pieces would show.
  const bool is_solid = cell.pixel < close_up_pixel;
  Line line{.is_round = is_solid};
  for (int joint = 0; joint <= pieces; ++joint) {
    const float share = static_cast<float>(joint) / static_cast<float>(pieces);
    const float swing =
        waves ? 0.36F * radius * std::sqrt(share) * heading(1.25F * share + cell.quirk).y : 0;
    line.from = line.to;
    line.from_width = line.to_width;
    line.from_colour = line.to_colour;
    line.to = beside(cell.at, way, 0.85F * radius + length * share, swing);
    line.to_width = std::max(0.2F * radius, 1.2F * cell.pixel) * (1 - 0.7F * share);
    const double strength = flagellum.is_beating ? 0.9 - 0.45 * share : 0.5;
    line.to_colour = is_solid ? palette::abyss.towards(pale, strength + 0.1) : pale.faded(strength);
    if (joint > 0) layer.lines.push_back(line);
  }
}

inline OrganelleType flagellum_type() {
  return {.keys = {power(&Flagellum::force, Parameter::number("force", 0.02, 0, 1, "force",
                                                              "How hard a flagellum pushes.")),
                   key(&Flagellum::tumbling,
                       Parameter::number(
                           "tumbling", 0, 0, 1, "",
                           "Above 0, a flagellum beats even with nothing to obey, and this is its "
                           "chance at each beat of taking a new course at random."))
                       .with_default()},
          .costs = {.use_cost = 1},
          .works_through_cooldown = true,
          .paint = paint_flagellum};
}
#endif

RULES_END
