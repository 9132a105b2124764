// All the state of a garden.
#pragma once

#include "core/world/inspection.hpp"
#include "garden/state/body.hpp"
#include "garden/state/height_field.hpp"
#include "garden/state/soil.hpp"
#include "garden/state/weather.hpp"

namespace biotope::garden {

struct GardenTotals {
  std::int64_t founders = 0;
  std::int64_t plant_births = 0;
  std::int64_t animal_births = 0;
  std::int64_t deaths = 0;
  std::int64_t shed = 0;
  std::int64_t broken = 0;
  std::int64_t blown_up = 0;
  Stock eaten{};
};

/// Where a part is, until a body or part comes or goes.
struct Address {
  std::size_t body = 0;
  std::int32_t part = 0;
};

struct GardenState {
  GardenState(const Settings& settings, GardenLaws its_laws, std::uint64_t its_seed);

  GardenLaws laws;
  std::uint64_t seed;
  std::uint64_t ground_seed = seed;  ///< It stays when a saved garden starts anew with a new seed.
  std::uint64_t step = 0;
  HeightField terrain;
  Soil soil;
  GenePool pool;
  /// In order of id. One without parts is gone, and `update_bodies` takes it out.
  std::vector<GardenBody> bodies;
  std::vector<GardenBody> arrivals;  ///< These join at the next `update_bodies`.
  std::uint64_t next_body = 1;
  std::uint64_t next_part = 1;
  GardenLedger ledger;
  GardenTotals totals;
  std::vector<std::string> news;          ///< Of this step.
  std::map<std::uint64_t, Death> deaths;  ///< Likewise, by each one's first part. Not saved.

  [[nodiscard]] RandomStream random_stream(GardenPurpose purpose, std::uint64_t id) const {
    return {seed, step, purpose, id};
  }
  [[nodiscard]] bool is_round() const { return step % steps_per_round == 0; }
  /// The unit vector toward the sun.
  [[nodiscard]] Vec sun() const { return sun_at(laws.sun, step); }
  [[nodiscard]] Wind wind() const { return {laws.wind, seed, step}; }
  [[nodiscard]] bool is_dry(const Vec& point) const {
    return terrain.height_under(point) >= laws.water_level;
  }
  [[nodiscard]] std::optional<Address> find_part(std::uint64_t id) const;
  [[nodiscard]] std::size_t living(Kingdom kingdom) const;
  /// The ids of those that some part carries.
  [[nodiscard]] std::set<std::uint64_t> strains_in_use() const;

  /// Gives it an id, and counts it among its strain's carriers.
  void admit(GardenBody body);
  /// Takes it out of the world with all that it holds.
  void remove(GardenBody& body);
  void update_bodies();
};

}  // namespace biotope::garden
