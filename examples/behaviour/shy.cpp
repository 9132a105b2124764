// A behaviour as a plugin: a shy beast turns away from whoever is nearest.
//
//   g++ -std=c++20 -O2 -shared -fPIC -ffp-contract=off -I BIOTOPE/include shy.cpp -o shy.so
//   BIOTOPE_PLUGINS=./shy.so biotope run shy.toml
#include <biotope/behaviour.hpp>

using namespace biotope::herd;

class Shy : public Behaviour {
  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    const std::span<const Neighbour> seen = senses.neighbours();
    if (seen.empty()) return false;
    const Looks& nearest = *std::ranges::min(seen, {}, &Neighbour::distance).looks;
    const Looks& me = senses.me;
    vote.toward(senses.angle_to(2 * me.x - nearest.x, 2 * me.y - nearest.y));
    return true;
  }
};

BIOTOPE_PLUGIN(registry) { registry.add("shy", std::make_shared<Shy>()); }
