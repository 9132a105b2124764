// Heads for the target, and follows the wall of whatever is in the way. As in Pledge's method for
// mazes, it counts how far it has turned from the target and leaves the wall only once that is
// undone. So it does not walk back into a U from which it has just turned away.
#include "herd/behaviours/built_in.hpp"
#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {
namespace {

/// After so many lengths of its sight along one wall, it tries the other way round.
constexpr double patience = 40;

/// One step of finding the way.
class Navigator {
 public:
  Navigator(const Senses& senses, const Goal& goal, Memory& memory)
      : senses_(senses),
        goal_(goal),
        middle_(std::ssize(senses.ways) / 2),
        margin_(std::min({senses.sight, goal.distance, 2 * senses.me.size + 3 * senses.top_speed})),
        side_(memory.notes[0]),
        detour_(memory.notes[1]),
        closest_(memory.notes[2]),
        walked_(memory.notes[3]) {}

  double angle() {
    if (side_ != 0) keep_count();
    if (side_ == 0) {
      if (std::abs(goal_.angle) > 45 || clearance_to_goal() >= margin_) return goal_.angle;
      begin_detour(roomier_side());
    }
    return along_the_wall();
  }

 private:
  [[nodiscard]] const Way& way(std::ptrdiff_t from_middle) const {
    return senses_.ways[static_cast<std::size_t>(middle_ + from_middle)];
  }
  [[nodiscard]] bool is_open(std::ptrdiff_t from_middle) const {
    return way(from_middle).clearance >= margin_;
  }
  [[nodiscard]] double clearance_to_goal() const {
    const auto off = [&](const Way& it) { return std::abs(it.angle - goal_.angle); };
    const Way nearest = std::ranges::min(senses_.ways, {}, off);
    return off(nearest) <= 45 ? nearest.clearance : 0;
  }

  [[nodiscard]] double roomier_side() const {
    double leftward = 0;
    for (const Way& it : senses_.ways) {
      const double off = it.angle - goal_.angle;
      if (std::abs(off) < 90) leftward += off > 0 ? it.clearance : -it.clearance;
    }
    return leftward >= 0 ? 1 : -1;
  }

  void begin_detour(double side) {
    side_ = side;
    detour_ = -goal_.angle;
    closest_ = goal_.distance;
    walked_ = 0;
  }

  void keep_count() {
    detour_ += wrapped(-goal_.angle - detour_);
    walked_ += senses_.top_speed;
    closest_ = std::min(closest_, goal_.distance);
    const double clearance = clearance_to_goal();
    const bool has_unwound = side_ * detour_ < 15 && clearance >= margin_;
    const bool sees_a_nearer_place =
        clearance >= goal_.distance || goal_.distance - clearance < closest_ - 2 * margin_;
    if (has_unwound || sees_a_nearer_place) {
      side_ = 0;
    } else if (walked_ > patience * senses_.sight) {
      begin_detour(-side_);
    }
  }

  [[nodiscard]] double along_the_wall() const {
    const std::ptrdiff_t outward = side_ > 0 ? 1 : -1;
    std::ptrdiff_t chosen = 0;
    while (!is_open(chosen) && std::abs(chosen) < middle_) chosen += outward;
    if (chosen != 0) return way(chosen).angle;
    while (std::abs(chosen) < middle_ && is_open(chosen - outward) &&
           side_ * (detour_ + way(chosen).angle) > 0)
      chosen -= outward;
    return way(chosen).angle;
  }

  const Senses& senses_;
  Goal goal_;
  std::ptrdiff_t middle_;
  double margin_;    ///< A way with less clearance counts as shut.
  double& side_;     ///< 1 if it turned left at the wall, -1 if right, and 0 in the open.
  double& detour_;   ///< Its heading from the target's direction, with whole turns counted.
  double& closest_;  ///< To the target, in this detour.
  double& walked_;
};

class SeekTarget final : public Behaviour {
  bool advise(Senses& senses, Memory& memory, Vote& vote) const override {
    const std::optional<Goal> goal = senses.target();
    if (!goal || goal->distance <= goal->radius) memory = {};
    if (!goal) return false;
    if (goal->distance <= goal->radius) {
      vote.toward(goal->angle, goal->distance > 0.7 * goal->radius ? 0.3 : 0);
      return true;
    }
    const double angle = Navigator(senses, *goal, memory).angle();
    vote.toward(angle, std::abs(angle) > 50 ? 0.4 : 1);
    return true;
  }
};

}  // namespace

SharedBehaviour make_target() { return std::make_shared<SeekTarget>(); }

}  // namespace biotope::herd
