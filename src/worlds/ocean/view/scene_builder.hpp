#pragma once

#include "ocean/sea/sea.hpp"
#include "ocean/view/colouring.hpp"
#include "ocean/view/scene_content.hpp"

namespace biotope::ocean {

/// Makes the scenes of one sea, and holds what one leaves to the next. None of that is saved.
class SceneBuilder {
 public:
  /// Visits only what the request could show. Bodies are drawn in order of id, so storage order
  /// never shows. A colour that is not transparent replaces those of all species.
  Scene scene(const Sea& sea, const PartFetcher& fetch, const SceneRequest& request,
              Colour colour_of_all = {});

 private:
  HormoneScales hormone_scales_;
  /// Fresh pages would cost more than filling them.
  std::vector<SceneContent::VisibleCell> spare_cells_;
};

}  // namespace biotope::ocean
