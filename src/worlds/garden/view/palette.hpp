// The colours of parts, and the key to them.
#pragma once

#include "core/scene/scene.hpp"
#include "garden/state/garden_state.hpp"

namespace biotope::garden {

/// The default comes first.
inline const Words colouring_words = {"tissue",   "species",     "glucose",
                                      "nutrient", "biosynthate", "light"};

inline constexpr Colour clear_ray = Colour::hex(0xFFE98A);
inline constexpr Colour stopped_ray = Colour::hex(0xE0563C);
inline constexpr Colour wet_point = Colour::hex(0x1560FF);
inline constexpr Colour dry_point = Colour::hex(0xFFFFFF);

class Palette {
 public:
  /// Throws `InputError` for a colouring that there is not.
  explicit Palette(const SceneRequest& request);

  [[nodiscard]] Colour colour_of(const GardenBody& body, const Part& part) const;
  [[nodiscard]] std::vector<LegendEntry> key(const GardenState& state) const;

 private:
  enum class PartColouring : std::uint8_t {
    tissue,
    species,
    glucose,
    nutrient,
    biosynthate,
    light
  };
  [[nodiscard]] Colour living_colour(const GardenBody& body, const Part& part) const;

  PartColouring colouring_ = PartColouring::tissue;
  std::uint64_t spotlight_;
};

LegendEntry swatch(std::string text, Colour colour);

}  // namespace biotope::garden
