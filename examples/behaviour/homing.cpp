// A behaviour in a program of your own: beasts head for the middle of the map. It prints how far
// from there they are, before and after.
#include <biotope/biotope.hpp>
#include <cmath>
#include <iostream>

using namespace biotope::api;
using namespace biotope::herd;

constexpr double home_x = 80;
constexpr double home_y = 50;

class Homing : public Behaviour {
  bool advise(Senses& senses, Memory& /*memory*/, Vote& vote) const override {
    vote.toward(senses.angle_to(home_x, home_y));
    return true;
  }
};

double mean_distance(const Table& beasts) {
  const Numbers& x = beasts.numbers("x");
  const Numbers& y = beasts.numbers("y");
  double sum = 0;
  for (std::size_t i = 0; i < beasts.rows(); ++i) sum += std::hypot(x[i] - home_x, y[i] - home_y);
  return sum / static_cast<double>(beasts.rows());
}

int main() try {
  registry().add("homing", std::make_shared<Homing>());
  World herd = World::parse(R"(
      world = "herd"
      behaviours = [{ name = "homing" }]
      species = [{ name = "pigeon", behaviours = "homing 2, avoid" }]
      founders = [{ species = "pigeon", count = 40 }])");
  std::cout << "Before: " << mean_distance(herd.table("beasts")) << '\n';
  herd.step(400);
  std::cout << "After:  " << mean_distance(herd.table("beasts")) << '\n';
} catch (const std::exception& error) {
  std::cerr << "homing: " << error.what() << '\n';
  return 1;
}
