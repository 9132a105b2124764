#pragma once

#include <QPointF>
#include <optional>

#include "core/things.hpp"
#include "render/picking.hpp"

namespace biotope::viewer {

class Sketch;

/// What the mouse points at in a world of three dimensions.
struct Aim {
  QPointF pixel;
  Ray ray;
  std::optional<BlockHit> hit;
  Thing thing;                  ///< That the block stands for; of no kind if none is hit.
  std::optional<Place> ground;  ///< Or the water over it, whether or not a block is in front.
};

/// What the left button does on a solid canvas, other than to choose a thing or to orbit.
class SolidHand {
 public:
  virtual ~SolidHand() = default;
  /// Both may throw `InputError`, which is shown.
  virtual void press(const Aim& aim) = 0;
  virtual void release(const Aim& /*aim*/) {}
  /// Gives up whatever is half done.
  virtual void cancel() {}
  /// Over the picture, while the mouse is in it.
  virtual void paint(Sketch& sketch, const Aim& aim) const = 0;
};

}  // namespace biotope::viewer
