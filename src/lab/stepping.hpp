#pragma once

#include "lab/runner.hpp"

namespace biotope {

/// Steps a world to the end of its run, keeping its folder up to date on the way. The folder is
/// opened only once nothing else can refuse the run.
Summary run_to_the_end(LoadedWorld& loaded, const std::function<RunFolder()>& open_folder,
                       const RunOptions& options, Watcher& watcher);

/// Draws the world into a PNG file. A `height` of 0 follows the world's shape.
void save_picture(const World& world, const std::string& path, int width, int height,
                  const std::optional<Region>& region = std::nullopt);
void save_picture(const Scene& scene, const std::string& path);

}  // namespace biotope
