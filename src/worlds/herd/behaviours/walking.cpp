// Behaviours that take no notice of other beasts.
#include "herd/behaviours/built_in.hpp"
#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {
namespace {

class Avoid final : public Behaviour {
  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    const auto is_clear = [&](const Way& way) { return way.clearance >= senses.sight; };
    if (std::ranges::all_of(senses.ways, is_clear)) return false;
    const double ahead = senses.ways[senses.ways.size() / 2].clearance;
    for (std::size_t way = 0; way < senses.ways.size(); ++way) {
      // The ways beside it count too, or it would brush past every corner.
      const double beside =
          std::min(senses.ways[std::max<std::size_t>(way, 1) - 1].clearance,
                   senses.ways[std::min(way + 1, senses.ways.size() - 1)].clearance);
      const double own = senses.ways[way].clearance;
      vote.weights[way] = (2 * own + std::min(own, beside)) / 3 / senses.sight;
      vote.speeds[way] = std::min(1.0, 2 * std::min(ahead / senses.sight, vote.weights[way]));
    }
    return true;
  }
};

class Straight final : public Behaviour {
  bool advise(Senses& /*senses*/, Memory& /*memory*/, Vote& vote) const override {
    vote.toward(0);
    return true;
  }
};

/// Remembers a heading to keep, so that its bends add up even while other behaviours outvote it.
class Bending : public Behaviour {
  /// In degrees.
  virtual double bend(Senses& senses) const = 0;

  bool advise(Senses& senses, Memory& memory, Vote& vote) const final {
    auto& [has_begun, wanted, unused, spare] = memory.notes;
    const std::span<const Way> ways = senses.ways;
    const double most = std::max(45.0, ways.size() > 1 ? ways[1].angle - ways[0].angle : 0);
    const double off = has_begun == 0 ? 0 : wrapped(wanted - senses.me.heading);
    const double angle = std::clamp(off + bend(senses), -most, most);
    has_begun = 1;
    wanted = senses.me.heading + angle;
    vote.toward(angle);
    return true;
  }
};

class Random final : public Bending {
  double bend(Senses& senses) const override { return 50 * (senses.random() - 0.5); }
};

class Round final : public Bending {
  double bend(Senses& /*senses*/) const override { return 4; }
};

class Graze final : public Behaviour {
  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    const double underfoot = senses.grass(senses.ways.front(), 0);
    double best = underfoot;
    for (std::size_t way = 0; way < senses.ways.size(); ++way) {
      const Way& it = senses.ways[way];
      const double grass = senses.grass(it, senses.sight / 2);
      best = std::max(best, grass);
      // Without a liking for what lies ahead it would dither between two tufts.
      vote.weights[way] = grass * (1 - std::abs(it.angle) / 360);
      vote.speeds[way] = 0.6 - 0.5 * underfoot;
    }
    return best > 0;
  }
};

}  // namespace

SharedBehaviour make_avoid() { return std::make_shared<Avoid>(); }
SharedBehaviour make_graze() { return std::make_shared<Graze>(); }
SharedBehaviour make_random() { return std::make_shared<Random>(); }
SharedBehaviour make_round() { return std::make_shared<Round>(); }
SharedBehaviour make_straight() { return std::make_shared<Straight>(); }

}  // namespace biotope::herd
