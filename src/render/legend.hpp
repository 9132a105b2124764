#pragma once

#include <vector>

#include "core/scene.hpp"
#include "render/typeface.hpp"

namespace biotope {

/// A legend set out for one picture, in pixels from its lower left corner.
struct LegendLayout {
  struct Text {
    Lettering lettering;
    Spot left_middle;
    Colour colour;
  };
  struct Sample {
    const SceneLayer* shapes;
    Spot centre;
  };

  SceneLayer furniture;  ///< The strip and the scale bar.
  std::vector<Sample> samples;
  float sample_radius = 0;
  std::vector<Text> texts;
};

/// Empty if the view has no footer.
LegendLayout lay_out(const Legend& legend, const View& view, const Typeface& typeface);

}  // namespace biotope
