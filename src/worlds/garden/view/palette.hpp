// The colours of parts, and the key to them.
#pragma once

#include "core/scene.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// The default comes first.
inline const Words colouring_words = {"tissue",   "species",     "glucose",
                                      "nutrient", "biosynthate", "light"};

inline constexpr Colour sunbeam = Colour::hex(0xFFE98A);
inline constexpr Colour stopped_beam = Colour::hex(0xE0563C);
inline constexpr Colour wet_point = Colour::hex(0x1560FF);
inline constexpr Colour dry_point = Colour::hex(0xFFFFFF);

class Palette {
 public:
  /// Throws `InputError` for a colouring that there is not.
  explicit Palette(const SceneRequest& request);

  [[nodiscard]] Colour colour_of(const Body& body, const Part& part) const;
  [[nodiscard]] std::vector<LegendEntry> key(const Plot& plot) const;

 private:
  enum class Colouring : std::uint8_t { tissue, species, glucose, nutrient, biosynthate, light };
  [[nodiscard]] Colour living_colour(const Body& body, const Part& part) const;

  Colouring colouring_ = Colouring::tissue;
  std::uint64_t spotlight_;
};

LegendEntry swatch(std::string text, Colour colour);

}  // namespace biotope::garden
