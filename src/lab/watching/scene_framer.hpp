#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lab/watching/descendant_tracker.hpp"
#include "lab/watching/organism_tracker.hpp"
#include "render/3d/orbit_smoother.hpp"
#include "store/history_point.hpp"

namespace biotope {

enum class Follow { nothing, chosen, descendants };

/// What the user wants to see.
struct ViewState {
  SceneRequest request;
  std::vector<ObjectId> chosen;
  bool is_whole = false;  ///< The one that is chosen stands for its whole organism.
  Follow follow = Follow::nothing;
  bool is_low_quality = false;  ///< The picture moves, and drawing it finely is too slow.
  int orbit_resets = 0;  ///< When it changes, a camera that glides goes straight to its goal.
  bool operator==(const ViewState&) const = default;
};

/// A scene, with the view and the moment that it was made for.
struct FramedScene {
  Scene scene;
  ViewState view_state;
  HistoryPoint point;
  std::size_t followed = 0;      ///< How many things are chosen or followed.
  Region spread;                 ///< Where they are. The scene is centred on it.
  std::vector<ObjectId> marked;  ///< Those that are chosen, with the rest of their organism.
  std::string death;             ///< How that ended, once it has.
  bool is_travelling = false;
  bool is_filmed = false;
};

/// Makes the scene for a `ViewState`: centres what is followed, and marks what is chosen.
class SceneFramer {
 public:
  void set_view_state(ViewState view_state, const World& world);
  /// Call at every step.
  void observe(const World& world);
  [[nodiscard]] bool has_view_state() const { return view_state_.request.height > 0; }
  FramedScene make_scene(const World& world, const std::optional<OrganismTracker>& tracker);

 private:
  /// Trails behind the group, or a camera that followed a foot would shake with every stride.
  Point3f smoothed_focus(const std::vector<ObjectLocation>& group, std::uint64_t step);
  /// Glides after the view that the world would choose, and jumps to it after a leap in time.
  Orbit smoothed_orbit(const Orbit& wanted, std::uint64_t step);

  ViewState view_state_;
  std::optional<DescendantTracker> descendants_;
  Point3f focus_;
  std::optional<std::uint64_t> focused_at_;  ///< The step, while there is a focus to trail from.

  struct SmoothedOrbit {
    OrbitSmoother smoother;
    Orbit held;
    std::uint64_t step = 0;
  };
  std::optional<SmoothedOrbit> glide_;  ///< While the user leaves the view to the world.
};

// selection_marks.cpp
/// Rings the discs of those things, or lights up and outlines their blocks.
void mark_selection(Scene& scene, const std::vector<ObjectLocation>& objects);

}  // namespace biotope
