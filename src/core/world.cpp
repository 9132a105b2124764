#include "core/world.hpp"

namespace biotope {

std::vector<Sighting> World::locate(std::span<const Thing> /*things*/) const { return {}; }
std::optional<Inspection> World::inspect(const Thing& /*thing*/) const { return std::nullopt; }
std::vector<Birth> World::born_after(std::uint64_t /*id*/) const { return {}; }

void World::run_to(std::uint64_t step) {
  while (step_count() < step) advance(step - step_count());
}

std::uint64_t World::hash() const {
  StateHasher hasher;
  save(hasher);
  return hasher.digest();
}

}  // namespace biotope
