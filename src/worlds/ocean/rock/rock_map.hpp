#pragma once

#include "core/png_mask.hpp"
#include "ocean/rock/sheet.hpp"

namespace biotope::ocean {

/// A PNG drawing of rock: what is dark and opaque.
class RockMap {
 public:
  /// Throws `InputError` for a file that is no PNG, is damaged, or is too large.
  explicit RockMap(const Attachment& png);

  /// Adds the drawing, stretched over the whole sheet, to the rock that is there.
  void add_to(Sheet& sheet, bool wraps_y) const;

 private:
  PngMask mask_;
};

}  // namespace biotope::ocean
