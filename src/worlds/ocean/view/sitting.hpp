#pragma once

#include "ocean/sea/sea.hpp"
#include "ocean/view/colouring.hpp"
#include "ocean/view/portrait.hpp"

namespace biotope::ocean {

/// Holds only what the request could show, and points to the sea's rock and water. Bodies come in
/// order of id, so storage order never shows.
Portrait portrait_of(const Sea& sea, const SceneRequest& request, HormoneScales& scales);

}  // namespace biotope::ocean
