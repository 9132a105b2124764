#include "ocean/sea/crush.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace biotope::ocean {

void crush(Sea& sea) {
  const Laws laws = sea.laws;
  const Bodies& bodies = sea.bodies;
  // Counting stops just past the limit, which fits in a byte.
  std::vector<u8> counts(std::size_t{census_columns(&laws)} * census_rows(&laws));
  bool overfull = false;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (bodies.tag[row] == TAG_GONE) continue;
    u8& count = counts[census_square(&laws, bodies.place(row))];
    if (count <= laws.crush_density) ++count;
    overfull |= count > laws.crush_density;
  }
  if (!overfull) return;

  const u64 key = sea.key(FOR_CRUSHING);
  std::vector<std::tuple<u32, u64, u32>> pressed;  // Square, rank, row. Ranks never tie.
  for (u32 row = 0; row < bodies.rows(); ++row) {
    const u32 square = census_square(&laws, bodies.place(row));
    if (bodies.tag[row] != TAG_GONE && counts[square] > laws.crush_density) {
      pressed.emplace_back(square, random_bits(key, bodies.id(row)), row);
    }
  }
  std::sort(pressed.begin(), pressed.end());
  for (std::size_t index = laws.crush_density; index < pressed.size(); ++index) {
    const auto [square, rank, row] = pressed[index];
    if (std::get<0>(pressed[index - laws.crush_density]) != square) continue;
    sea.destroy(row, &Totals::deaths_crushed);
  }
}

}  // namespace biotope::ocean
