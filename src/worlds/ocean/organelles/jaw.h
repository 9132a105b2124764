// A jaw bites the cells that its own touches, if they fit its gape together with all the cells
// that they are linked to. The larger it is, the less its cell gains from a bubble.
#pragma once
#include "ocean/organelles/list.h"
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Jaw) {
  float gape;
  i32 bite;
  i32 digestion;
  float spillage;
};

/// Several jaws add up to one gape.
RULE void jaw_build(SlotView self, CellBuild* build) {
  GLOBAL const Jaw* jaw = KEYS(Jaw, self.organelle);
  const float gape = sized_real(self, jaw->gape);
  build->gape += gape;
  build->grazing =
      greater_int(build->grazing - nearest_whole(gape * jaw->spillage * (float)MILLI), 0);
  if (build->grazing == 0) build->traits |= TRAIT_REFUSES_BUBBLES;
}

/// A cell can bite what has less bulk than this.
RULE i32 bulk_limit_of(GLOBAL const Cell* cell) {
  return nearest_whole((1.0F + cell->gape) * (float)BULK_SCALE);
}

/// A cell bites the kin whose `body_gape` is below this, and so no kin of its own body. If all kin
/// were spared, a predator's grazing relatives would need no defence.
RULE i32 kin_gape_limit(const SeaView* sea, u32 row) { return sea->bodies.body_gape[row] / 2; }

RULE void jaw_touch(const SeaView* sea, u32 row, u32 other) {
  const BodyColumns* bodies = &sea->bodies;
  if (is_cell(bodies->tag[other]) && bodies->bulk[other] < bulk_limit_of(cell_at(sea, row)) &&
      (!are_kin(sea, row, other) || bodies->body_gape[other] < kin_gape_limit(sea, row)))
    claim_meal(sea, row, other);
}

RULE_STRUCT(Mouthful) {
  i32 taken;
  i32 digested;
};

/// What a cell's strongest jaw would take from a victim of this bulk that holds this much energy.
/// The better the victim fits, the larger the bite, so every step in size counts on both sides.
RULE Mouthful bite_of(const SeaView* sea, GLOBAL const Cell* cell, i32 bulk, i32 energy) {
  const i32 fitted = greater_int(bulk, 1);
  const i32 spare = greater_int(bulk_limit_of(cell) - fitted, 0);
  Mouthful best = {0, 0};
  for (int s = 0; s < SLOTS; ++s) {
    if (!is_grown(&cell->slots[s], ORGANELLE_JAW)) continue;
    GLOBAL const Jaw* jaw = KEYS(Jaw, &sea->catalogue[cell->slots[s].entry]);
    const i64 wanted = (i64)jaw->bite * spare / fitted;
    const i32 taken = wanted < energy ? (i32)wanted : energy;
    const Mouthful bite = {taken, part_of_amount(taken, jaw->digestion)};
    if (bite.taken > best.taken) best = bite;
  }
  return best;
}

#ifdef DESCRIBE_ORGANELLES
/// Two curved fangs that face the way the cell goes, and close on what it bites.
inline void paint_jaw(SceneLayer& layer, const DrawnCell& cell, const DrawnSlot& slot) {
  if (!slot.is_first_of_type) return;
  const float radius = cell.radius;
  const Vector way = heading(cell.facing);
  const float length = radius * std::clamp(0.7F + 0.75F * std::sqrt(cell.gape), 1.0F, 3.2F);
  const float spread = radius * 0.35F + 0.33F * length;
  const int pieces = static_cast<int>(std::clamp(radius / cell.pixel, 3.0F, 16.0F));
  for (const float side : {-1.0F, 1.0F}) {
    Line line{};
    for (int joint = 0; joint <= pieces; ++joint) {
      const float share = static_cast<float>(joint) / static_cast<float>(pieces);
      const float tip = cell.is_biting ? 0.08F * radius : 0.75F * spread;
      const float aside =
          std::lerp(0.7F * radius, tip, share) + 2.2F * share * (1 - share) * 0.6F * spread;
      line.from = line.to;
      line.from_width = line.to_width;
      line.from_colour = line.to_colour;
      line.to = beside(cell.at, way, 0.45F * radius + length * share, side * aside);
      line.to_width = std::max((0.35F * radius + 0.16F * length) * (1 - 0.92F * share), cell.pixel);
      line.to_colour = palette::jaw.towards(palette::white, 0.8 * share * share);
      if (joint > 0) layer.lines.push_back(line);
    }
  }
  if (!cell.is_biting) return;
  layer.discs.push_back({.centre = beside(cell.at, way, 1.5F * radius),
                         .radius = 2.6F * radius,
                         .fill = palette::bite.faded(0.85),
                         .is_glow = true});
}

inline OrganelleType jaw_type() {
  using P = Parameter;
  return {
      .keys = {power(&Jaw::gape, P::number("gape", 0.5, 0, 100, "masses",
                                           "A jaw bites what has less mass than 1 plus this, "
                                           "counting all cells that are linked together.")),
               key(&Jaw::bite, P::number("bite", 20, 0, 10000, "E a step", "")),
               key(&Jaw::digestion, P::number("digestion", 0.5, 0, 1, "",
                                              "The share of a jaw's bite that its cell gains.")),
               key(&Jaw::spillage,
                   P::number("spillage", 1, 0, 100, "",
                             "The share of every bubble that is lost for each unit of gape."))},
      .paint = paint_jaw,
      .state = [](const InspectedSlot& seen) {
        return fmt::format("gape {}", rounded(seen.power("gape")));
      }};
}
#endif

RULES_END
