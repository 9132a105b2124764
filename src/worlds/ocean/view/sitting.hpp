#pragma once

#include "ocean/sea/sea.hpp"
#include "ocean/view/portrait.hpp"

namespace biotope::ocean {

/// It points to the sea's rock. Bodies come in order of id, so storage order never shows.
Portrait portrait_of(const Sea& sea);

}  // namespace biotope::ocean
