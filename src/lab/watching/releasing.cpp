#include "lab/watching/releasing.hpp"

#include "core/scene/wrapping_geometry.hpp"
#include "core/world/event_schedule.hpp"

namespace biotope {

void FounderFeeder::feed(Settings& founders, const Attachments& files, const WorldKind& kind,
                         const Scenario& home) {
  if (!kind.takes_designs) return;
  const Attachment& genome = files.at(founders.text("genome"));
  if (genome_ != genome.bytes) {
    growing_steps_ = static_cast<std::int64_t>(kind.portray(home, genome, {}).growing_steps);
    genome_ = genome.bytes;
  }
  if (growing_steps_ > 0) founders.set("fed_for", growing_steps_);
}

Edit carrying(Edit founders, const Attachment& genome) {
  founders.values.set("genome", genome.origin);
  founders.files[genome.origin] = genome;
  return founders;
}

Edit release_of_ten(const Attachment& genome, std::optional<Point> at, const Extent& extent) {
  Edit founders{std::string(founders_list), {}, {}};
  founders.values.set("count", std::int64_t{10}).set("energy", 2000.0);
  if (at) {
    const Point inside = nearest_copy(*at, middle_of(extent.whole), extent);
    founders.values.set("at", nearest_within(inside, extent.whole)).set("spread", 16.0);
  }
  return carrying(std::move(founders), genome);
}

}  // namespace biotope
