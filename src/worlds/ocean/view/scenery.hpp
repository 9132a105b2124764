#pragma once

#include "ocean/view/stage.hpp"

namespace biotope::ocean {

/// Darker with depth, and beneath rock.
Field paint_water(const Portrait& portrait, const Stage& stage);

Field paint_rock_faces(const Portrait& portrait, const Stage& stage);

/// How far from its mouth a vent glows.
float vent_reach(float pixel);
void paint_vent(SceneLayer& layer, const Portrait::Mouth& mouth, float pixel, bool is_copy);

}  // namespace biotope::ocean
