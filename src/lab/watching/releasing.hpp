// Bringing a genome into a world by hand.
#pragma once

#include "core/world/world.hpp"

namespace biotope {

/// Has an entry of [[founders]] fed for as long as its genome takes to grow whole, if it is of a
/// world that takes designs. It remembers the last genome, since a brush asks at every dab.
class FounderFeeder {
 public:
  void feed(Settings& founders, const Attachments& files, const WorldKind& kind,
            const Scenario& home);
  /// Call when the laws have changed.
  void forget() { genome_.clear(); }

 private:
  std::string genome_;
  std::int64_t growing_steps_ = 0;
};

/// `founders`, made to carry the genome.
Edit carrying(Edit founders, const Attachment& genome);
/// Ten founders for the ocean, around a place or anywhere.
Edit release_of_ten(const Attachment& genome, std::optional<Point> at, const Extent& extent);

}  // namespace biotope
