#pragma once

namespace biotope {

/// What a world looks like, as plain shapes that any renderer can draw.
struct Scene {};

/// What the viewer wants to see.
struct SceneRequest {};

}  // namespace biotope
