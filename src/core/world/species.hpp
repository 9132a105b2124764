#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/colour.hpp"
#include "core/world/object_id.hpp"

namespace biotope {

/// One creature that stands for many.
struct Specimen {
  ObjectId creature{};
  std::uint64_t genome = 0;
  Point at{};
  std::uint32_t island = 0;  ///< Counted from 1; 0 in a world that has no islands.
  bool operator==(const Specimen&) const = default;
};

/// How many members of a species show a trait, such as steering.
struct TraitCount {
  std::string kind;
  std::int64_t members = 0;
  bool is_in_founders = false;  ///< A genome that was released shows it, so it did not evolve.
  Specimen example{};
};

struct SpeciesSummary {
  std::uint64_t id = 0;  ///< For `SceneRequest::spotlight`. Never 0.
  std::string name;      ///< As the exports have it. No two species share one.
  Colour colour;
  std::int64_t living = 0;
  std::string diet;        ///< Empty if unknown.
  Specimen member{};       ///< A grown carrier of its commonest genome.
  std::string nickname{};  ///< For one whose name cannot be pronounced.
  std::string family{};    ///< The released species that it descends from, or is. Empty: itself.
  std::optional<std::uint64_t> origin_step{};
  double body_size = 1;  ///< The mean, over its members, of the parts in the member's body.
  std::vector<TraitCount> traits{};
  std::int64_t recent_deaths = 0;
  std::string usual_death{};  ///< Of those, as in "of hunger".
  std::string victims{};      ///< Whom it has lately killed, as in "12 grazer, 3 Kolumi".

  [[nodiscard]] bool was_released() const { return family.empty() || family == name; }
  /// As in "grazer" or "Kolumi (grazer~14)".
  static std::string label_of(const std::string& name, const std::string& nickname) {
    return nickname.empty() ? name : nickname + " (" + name + ")";
  }
  [[nodiscard]] std::string label() const { return label_of(name, nickname); }
};

/// A name of three syllables, as in "Kolumi". No two of 12,000 numbers in a row get the same.
std::string pronounceable_name(std::uint64_t number);

}  // namespace biotope
