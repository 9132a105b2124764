#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lab/session/brood.hpp"
#include "render/steady_orbit.hpp"
#include "store/moment.hpp"

namespace biotope::viewer {

enum class Follow { nothing, chosen, descendants };

/// What the user wants to see.
struct Sight {
  SceneRequest request;
  std::vector<Thing> chosen;
  Follow follow = Follow::nothing;
  bool is_hurried = false;  ///< The picture moves, and drawing it finely is too slow.
  int cuts = 0;             ///< When it changes, a camera that glides goes straight to its goal.
  bool operator==(const Sight&) const = default;
};

/// A scene, and how it came to be framed.
struct Shot {
  Scene scene;
  Sight sight;
  Moment moment;
  std::size_t followed = 0;  ///< How many of them there are.
  Region spread;             ///< Where they are. The scene is centred on it.
  bool is_filmed = false;
};

/// Turns a sight into a scene: keeps the followed in the middle, and marks what is chosen.
class Director {
 public:
  void aim(Sight sight, const World& world);
  /// Call at every step.
  void observe(const World& world);
  [[nodiscard]] bool is_aimed() const { return sight_.request.height > 0; }
  Shot shoot(const World& world);

 private:
  /// Trails behind the group, or a camera that followed a foot would shake with every stride.
  Place steadied_focus(const std::vector<Sighting>& group, std::uint64_t step);
  /// Glides after the view that the world would choose, and cuts to it after a leap in time.
  Orbit steadied_orbit(const Orbit& wanted, std::uint64_t step);

  Sight sight_;
  std::optional<Brood> brood_;
  Place focus_;
  std::optional<std::uint64_t> focused_at_;  ///< The step, while there is a focus to trail from.

  struct Glide {
    SteadyOrbit camera;
    Orbit held;
    std::uint64_t step = 0;
  };
  std::optional<Glide> glide_;  ///< While the user leaves the view to the world.
};

}  // namespace biotope::viewer
