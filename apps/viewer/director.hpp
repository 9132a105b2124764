#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lab/session/brood.hpp"
#include "store/moment.hpp"

namespace biotope::viewer {

enum class Follow { nothing, chosen, descendants };

/// What the user wants to see.
struct Sight {
  SceneRequest request;
  std::vector<Thing> chosen;
  Follow follow = Follow::nothing;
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

/// Turns a sight into a scene: keeps the followed in the middle, and rings what is chosen.
class Director {
 public:
  void aim(Sight sight, const World& world);
  /// Call at every step.
  void observe(const World& world);
  [[nodiscard]] bool is_aimed() const { return sight_.request.region.has_value(); }
  Shot shoot(const World& world);

 private:
  Sight sight_;
  std::optional<Brood> brood_;
};

}  // namespace biotope::viewer
