#include "core/state/saved_texts.hpp"
#include "ocean/physics/physics.h"
#include "ocean/saving/saved_columns.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {
namespace {

/// The least and the greatest value of each `LocalLaw`.
constexpr std::array<std::pair<float, float>, LOCAL_LAW_COUNT> local_ranges = {
    {{0, 1e5}, {0, 1e5}, {0, 1}, {0, 1}, {0, 1}, {-TOP_FLOW, TOP_FLOW}, {-TOP_FLOW, TOP_FLOW}}};

}  // namespace

void save_regions(const SeaRegions& regions, StateWriter& writer) {
  if (regions.names.empty()) return;
  std::vector<float> values;
  std::vector<u32> chosen;
  std::vector<u32> periods;
  std::vector<float> phases;
  for (const RegionLaws& region : regions.laws) {
    std::ranges::copy(region.values, std::back_inserter(values));
    chosen.push_back(region.chosen);
    periods.push_back(region.period);
    phases.push_back(region.phase);
  }
  put_texts(writer, "region.name", regions.names);
  writer.put("region.values", values);
  writer.put("region.chosen", chosen);
  writer.put("region.period", periods);
  writer.put("region.phase", phases);
  writer.put("region.cover", regions.cover);
}

void load_regions(Sea& sea, const StateReader& reader) {
  SeaRegions& regions = sea.regions;
  regions.names = unpacked(reader, with_default("region.name"));
  const std::size_t count = regions.names.size();
  if (count == 0) return;
  require(count <= MOST_REGIONS, "region.name");
  const std::vector<float> values = reader.get<float>("region.values", count * LOCAL_LAW_COUNT);
  const std::vector<u32> chosen =
      checked<u32>(reader, "region.chosen", count, 0, (1U << LOCAL_LAW_COUNT) - 1);
  const std::vector<u32> periods = reader.get<u32>("region.period", count);
  const std::vector<float> phases = checked<float>(reader, "region.phase", count, 0, 1);
  for (std::size_t index = 0; index < count; ++index) {
    RegionLaws& region =
        regions.laws.emplace_back(RegionLaws{{}, chosen[index], periods[index], phases[index]});
    for (std::size_t law = 0; law < LOCAL_LAW_COUNT; ++law) {
      const float value = region.values[law] = values[index * LOCAL_LAW_COUNT + law];
      require(value >= local_ranges.at(law).first && value <= local_ranges.at(law).second,
              "region.values");
    }
  }
  regions.cover = reader.get<u8>("region.cover", count * density_squares(&sea.laws));
  regions.settle(sea.laws);
}

}  // namespace biotope::ocean
