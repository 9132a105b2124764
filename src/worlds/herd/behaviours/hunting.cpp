#include "herd/behaviours/built_in.hpp"
#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {
namespace {

/// It leaves alone the living that are more than this many times its size.
constexpr double largest_prey = 1.5;
/// To run is to lose sight of what is behind, so it runs on for this long.
constexpr double steps_of_fright = 25;

class Hunter final : public Behaviour {
 public:
  explicit Hunter(bool spares_kin) : spares_kin_(spares_kin) {}
  [[nodiscard]] bool hunts() const override { return true; }

  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    if (senses.energy >= 1) return false;
    const Neighbour* prey = nullptr;
    for (const Neighbour& other : senses.neighbours()) {
      if (is_prey(senses.me, *other.looks) && (prey == nullptr || effort(other) < effort(*prey)))
        prey = &other;
    }
    if (prey == nullptr) return false;
    const Looks& it = *prey->looks;
    const double gap = std::max(0.0, prey->distance - senses.me.size - it.size);
    const double steps_away = gap / senses.top_speed;
    const Point meeting = place_of(it) + 0.5 * steps_away * it.speed * unit_at(it.heading);
    const double angle = senses.angle_to(meeting.x, meeting.y);
    // At full speed it would circle round what is near and to one side.
    const double pace = it.is_dead ? std::min(1.0, steps_away / 2) : 1;
    vote.toward(angle, std::abs(angle) > 60 ? pace / 2 : pace);
    vote.bite = it.id;
    return true;
  }

 private:
  [[nodiscard]] bool is_prey(const Looks& me, const Looks& it) const {
    if (spares_kin_ && it.species == me.species) return false;
    return it.is_dead || it.size <= largest_prey * me.size;
  }
  static double effort(const Neighbour& prey) {
    return prey.looks->is_dead ? prey.distance / 4 : prey.distance;
  }

  bool spares_kin_;
};

class Flee final : public Behaviour {
  bool advise(Senses& senses, Memory& memory, Vote& vote) const override {
    auto& [fright, escape, unused, spare] = memory.notes;
    Point away;
    for (const auto& [it, distance] : senses.neighbours()) {
      if (it->hunts && !it->is_dead && it->species != senses.me.species && distance > 0)
        away = away + 1 / (distance * distance) * (place_of(senses.me) - place_of(*it));
    }
    if (away != Point{}) {
      fright = steps_of_fright;
      escape = degrees_of(away);
    }
    if (fright == 0) return false;
    --fright;
    vote.toward(wrapped(escape - senses.me.heading));
    return true;
  }
};

}  // namespace

SharedBehaviour make_flee() { return std::make_shared<Flee>(); }
SharedBehaviour make_hunter(bool spares_kin) { return std::make_shared<Hunter>(spares_kin); }

}  // namespace biotope::herd
