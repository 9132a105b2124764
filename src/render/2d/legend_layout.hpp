#pragma once

#include <vector>

#include "core/scene/scene.hpp"
#include "render/2d/typeface.hpp"

namespace biotope {

/// A legend set out for one picture, in pixels from its lower left corner.
struct LegendLayout {
  struct Text {
    TextBitmap bitmap;
    Point2f left_middle;
    Colour colour;
  };
  struct PlacedSample {
    const SceneLayer* shapes;
    Point2f centre;
  };

  SceneLayer strip_and_scale;  ///< The strip and the scale bar.
  std::vector<PlacedSample> samples;
  float sample_radius = 0;
  std::vector<Text> texts;
};

/// Empty if the view has no footer.
LegendLayout lay_out(const Legend& legend, const View& view, const Typeface& typeface);

}  // namespace biotope
