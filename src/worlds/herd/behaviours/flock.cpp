// News of a leader passes from beast to beast by sight. The lowest id wins, and stale news lapses,
// so a flock that loses its leader soon agrees on another.
#include "herd/behaviours/built_in.hpp"
#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {
namespace {

constexpr std::uint32_t most_staleness = 40;
/// Slow enough for stragglers to catch up.
constexpr double leaders_pace = 0.6;
constexpr double spacing_in_sizes = 6;

/// Lower is better: by leader, and then by staleness.
std::uint64_t rank_of(const Banner& banner) { return (banner.leader - 1) << 8 | banner.staleness; }

class Flock final : public Behaviour {
  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    const Looks& me = senses.me;
    const double spacing = spacing_in_sizes * me.size;
    const bool still_follows =
        me.banner.leader != 0 && me.banner.leader < me.id && me.banner.staleness < most_staleness;
    const Neighbour* guide = nullptr;
    Point separation;
    std::uint64_t best = rank_of({me.id, 0});
    const double crowding = 1 / spacing;
    // This loop is most of a large flock's time, so it selects and does not branch.
    for (const Neighbour& other : senses.neighbours()) {
      const Looks& it = *other.looks;
      if (it.species != me.species || it.is_dead) continue;
      const double push = 1 / (other.distance + 1e-9) - crowding;
      separation = separation + (push + std::abs(push)) / 2 * (place_of(me) - place_of(it));
      const std::uint64_t rank =
          it.banner.staleness < most_staleness ? rank_of(it.banner) : UINT64_MAX;
      guide = rank < best ? &other : guide;
      best = std::min(best, rank);
    }

    vote.banner = still_follows ? me.banner : Banner{me.id, 0};
    if (guide != nullptr && best < rank_of(vote.banner)) vote.banner = guide->looks->banner;
    if (vote.banner.leader != me.id) ++vote.banner.staleness;
    if (guide == nullptr) {
      // It votes only on speed, and leaves the direction to the beast's other behaviours.
      std::ranges::fill(vote.speeds, still_follows ? 1 : leaders_pace);
      return true;
    }

    const Looks& it = *guide->looks;
    const Point ahead = unit_at(it.heading);
    const Point to_behind_it = place_of(it) - spacing * ahead - place_of(me);
    const double lag = dot(to_behind_it, ahead) / senses.sight;
    const Point direction = ahead + 0.8 / senses.sight * to_behind_it + 1.5 * separation;
    // It holds back behind others, or all would press into the leader's wake.
    const double pace = it.speed / senses.top_speed + 0.6 * lag + 1.5 * dot(separation, ahead);
    vote.toward(angle_along(senses, direction), std::clamp(pace, 0.1, 1.0));
    return true;
  }
};

}  // namespace

SharedBehaviour make_flock() { return std::make_shared<Flock>(); }

}  // namespace biotope::herd
