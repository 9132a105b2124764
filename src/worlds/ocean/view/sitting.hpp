#pragma once

#include "ocean/sea/sea.hpp"
#include "ocean/view/colouring.hpp"
#include "ocean/view/portrait.hpp"

namespace biotope::ocean {

/// Makes the scenes of one sea, and holds what one leaves to the next. None of that is saved.
class Studio {
 public:
  /// Visits only what the request could show. Bodies are drawn in order of id, so storage order
  /// never shows.
  Scene scene(const Sea& sea, const SceneRequest& request);

 private:
  HormoneScales hormone_scales_;
  std::vector<Portrait::Creature> spare_cells_;  ///< Fresh pages would cost more than filling them.
};

}  // namespace biotope::ocean
