// What the page may ask of the engine. page/engine/protocol.ts gives each request's arguments and
// reply. A request that throws leaves the open world as it was.
#pragma once

#include <nlohmann/json.hpp>

#include "lab/watching/releasing.hpp"
#include "lab/watching/scene_framer.hpp"
#include "lab/watching/watched_world.hpp"
#include "render/3d/orbit_controls.hpp"

namespace biotope::web {

using Json = nlohmann::json;

/// The world in the page, and how it is being looked at.
struct OpenWorld {
  WatchedWorld watched;
  SceneFramer framer{};
  ViewState view{};
  Scene shown{};                         ///< The last that was drawn.
  std::optional<OrbitControls> orbit{};  ///< Once the user has moved a 3D camera.
  FounderFeeder feeder{};
  std::map<std::string, Value> keys_set_by_hand{};

  [[nodiscard]] const World& world() const { return watched.world(); }
  /// Its scenario, with the keys as they stand now.
  [[nodiscard]] Scenario home() const { return home_of(world(), watched.scenario()); }
  void choose(const std::optional<ObjectId>& object) {
    view.chosen = object ? std::vector{*object} : std::vector<ObjectId>();
    watched.track(object, true);
  }
};

// opening.cpp
std::span<const WorldKind> page_kinds();
/// Throws `InputError` if there is none.
OpenWorld& open_world();
Json gallery(const Json& /*none*/);
Json identify(const Json& file);
Json create(const Json& start);
Json restart(const Json& start);
Json open(const Json& file);
Json save(const Json& file);
Json link(const Json& /*none*/);

// changing.cpp
Json step(const Json& limits);
Json edit(const Json& toml);
Json set(const Json& assignment);
Json dab(const Json& stroke);
Json release(const Json& founders);

// viewing.cpp
Json scene(const Json& view);
Json legend(const Json& size);
Json choose(const Json& choice);
Json portray(const Json& specimen);
Json card(const Json& specimen);
/// A place in the world, from one that the page gives in its units or, in 3D, as a pixel.
std::optional<Point> ground_at(const Json& place);

// reporting.cpp
Json json_of(Point point);
Json json_of(const Region& region);
/// As it would be typed.
std::string typed_form(const Value& value);
Json description_of(const WatchedWorld& watched);
Json status(const Json& /*none*/);
Json hash(const Json& /*none*/);
Json settings(const Json& /*none*/);
Json inspect(const Json& /*none*/);
Json species(const Json& /*none*/);
Json specimen(const Json& genome);
Json chronicle(const Json& range);
Json chart(const Json& choice);

}  // namespace biotope::web
