// Using the library: grows a sea, shuts its vents, and saves what is left for the command line.
//
//   famine && biotope resume famine.biotope --steps 1000
#include <algorithm>
#include <biotope/biotope.hpp>
#include <iostream>

using namespace biotope::api;

int main() try {
  World sea = World::load("ocean/vents", {.seed = 7, .overrides = {"vents.count=4"}});
  sea.step(200);
  std::cout << "Fed:     " << sea.statistic("cells") << " cells\n";

  sea.set("vents.rate", 0.0);
  sea.edit("[[founders]]\ngenome = 'scavenger'\ncount = 50");
  sea.step(400);
  const Table cells = sea.table("cells");
  const auto is_hungry = [](double energy) { return energy < 1000; };
  std::cout << "Starved: " << cells.rows() << " cells, "
            << std::ranges::count_if(cells.numbers("energy"), is_hungry) << " of them hungry\n";

  sea.save("famine.biotope");
  std::cout << "Hash:    " << sea.hash() << '\n';
} catch (const std::exception& error) {
  std::cerr << "famine: " << error.what() << '\n';
  return 1;
}
