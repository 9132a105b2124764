// Rock by the stroke, and from the generator.
#include "ocean/edits/edit_handlers.hpp"
#include "ocean/edits/relocation.hpp"
#include "ocean/placing/placer.hpp"
#include "ocean/rock/terrain.hpp"

namespace biotope::ocean {
namespace {

RockField generated_rock(const Settings& settings, const Settings& entry) {
  Scenario bare;
  bare.settings = settings;
  bare.settings.set("rock.noise", true).set("rock.map", {});
  for (const std::string& key : entry.keys()) {
    if (key != "seed" && key != "mode") bare.settings.set("rock." + key, entry.value(key));
  }
  return make_rock(bare, static_cast<u64>(entry.whole("seed")));
}

/// Left to rise by itself, a buried vent might come out in a sealed cave.
void lift_buried_vents(Sea& sea) {
  for (Vent& vent : sea.vents) {
    const Place at = {vent.x, vent.y};
    if (vent.grounded == 0 || sea.rock_near(at).distance >= 0) continue;
    const Place bed = sea_bed_at(sea, sea.point_of(at).x, sea.laws.bubble_radius);
    if (sea.rock_near(bed).distance >= 0) vent.y = bed.y;
  }
}

}  // namespace

void add_rock(const EditContext& context) {
  paint_rock(context.sea.rock, context.entry);
  settle_on_new_rock(context.sea);
  finish_relocation(context.sea);
}

void add_noise(const EditContext& context) {
  Sea& sea = context.sea;
  RockField noise = generated_rock(context.settings, context.entry);
  const std::string& mode = context.entry.text("mode");
  if (mode == "add") {
    unite_rock(sea.rock, noise);
  } else if (mode == "carve") {
    carve_rock(sea.rock, noise);
  } else {
    sea.rock = std::move(noise);
  }
  settle_on_new_rock(sea);
  lift_buried_vents(sea);
  finish_relocation(sea);
}

}  // namespace biotope::ocean
