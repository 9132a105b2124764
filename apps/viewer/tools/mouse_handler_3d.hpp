#pragma once

#include <QPointF>
#include <optional>

#include "core/world/object_id.hpp"
#include "render/3d/ray_picking.hpp"

namespace biotope::viewer {

class GuidePainter;

/// What the mouse points at in a world of three dimensions.
struct PointerTarget {
  QPointF pixel;
  Ray ray;
  std::optional<BlockHit> hit;
  ObjectId object;                ///< That the block stands for; of no kind if none is hit.
  std::optional<Point3f> ground;  ///< Or the water over it, whether or not a block is in front.
};

/// What the left button does on the 3D canvas, other than to choose a thing or to orbit.
class MouseHandler3d {
 public:
  virtual ~MouseHandler3d() = default;
  /// Both may throw `InputError`, which is shown.
  virtual void press(const PointerTarget& pointer) = 0;
  virtual void release(const PointerTarget& /*pointer*/) {}
  /// Gives up whatever is half done.
  virtual void cancel() {}
  /// Over the picture, while the mouse is in it.
  virtual void paint(GuidePainter& guides, const PointerTarget& pointer) const = 0;
};

}  // namespace biotope::viewer
