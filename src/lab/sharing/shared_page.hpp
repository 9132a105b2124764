// One HTML file that holds the web page, the engine and a world.
#pragma once

#include "lab/session/session.hpp"

namespace biotope {

struct ShareRequest {
  std::string subject;  ///< A saved world, or anything that starts one.
  std::optional<std::uint64_t> seed{};
  std::vector<std::string> overrides{};
  std::string output;
};

/// Returns the step at which the world in the file stands.
std::uint64_t share(std::span<const WorldKind> kinds, const ShareRequest& request,
                    RunListener& listener);
/// The world as it stands, and its history up to there.
void share(Session& session, const std::string& output);

}  // namespace biotope
