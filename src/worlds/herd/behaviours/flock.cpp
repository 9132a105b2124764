// News of a leader passes from beast to beast by sight. The lowest id wins, and stale news lapses,
// so a flock that loses its leader soon agrees on another.
#include "herd/behaviours/built_in.hpp"
#include "herd/plane.hpp"

namespace biotope::herd {
namespace {

constexpr std::uint32_t stalest = 40;
/// Slow enough for stragglers to catch up.
constexpr double leaders_pace = 0.6;
constexpr double spacing_in_sizes = 4;

bool is_better(const Banner& one, const Banner& other) {
  return one.leader != other.leader ? one.leader < other.leader : one.staleness < other.staleness;
}

class Flock final : public Behaviour {
  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    const Looks& me = senses.me;
    const double spacing = spacing_in_sizes * me.size;
    const bool still_follows =
        me.banner.leader != 0 && me.banner.leader < me.id && me.banner.staleness < stalest;
    const Neighbour* guide = nullptr;
    Point elbow_room;
    for (const Neighbour& other : senses.neighbours()) {
      const Looks& it = *other.looks;
      if (it.species != me.species || it.is_dead) continue;
      if (other.distance < spacing && other.distance > 0)
        elbow_room =
            elbow_room + (1 / other.distance - 1 / spacing) * (place_of(me) - place_of(it));
      const bool has_news =
          it.banner.leader != 0 && it.banner.leader < me.id && it.banner.staleness < stalest;
      if (has_news && (guide == nullptr || is_better(it.banner, guide->looks->banner)))
        guide = &other;
    }

    vote.banner = still_follows ? me.banner : Banner{me.id, 0};
    if (guide != nullptr && is_better(guide->looks->banner, vote.banner))
      vote.banner = guide->looks->banner;
    if (vote.banner.leader != me.id) ++vote.banner.staleness;
    if (guide == nullptr) {
      // It has no say in the way, which is for its other behaviours to find.
      std::ranges::fill(vote.speeds, still_follows ? 1 : leaders_pace);
      return true;
    }

    const Looks& it = *guide->looks;
    const Point ahead = unit_at(it.heading);
    const Point to_its_wake = place_of(it) - spacing * ahead - place_of(me);
    const double lag = dot(to_its_wake, ahead) / senses.sight;
    const Point wish = ahead + 1.5 / senses.sight * to_its_wake + 1.5 * elbow_room;
    vote.toward(angle_along(senses, wish),
                std::clamp(it.speed / senses.top_speed + lag - 0.1, 0.15, 1.0));
    return true;
  }
};

}  // namespace

SharedBehaviour make_flock() { return std::make_shared<Flock>(); }

}  // namespace biotope::herd
