#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "lab/watcher.hpp"

namespace biotope {

class Camera;
class Ffmpeg;
class SteadyOrbit;

struct VideoOptions {
  std::string path;          ///< Empty: no video.
  std::uint64_t every = 20;  ///< Steps from one frame to the next.
  int width = 1280;
  int height = 0;  ///< 0: follow the world's shape.
};

/// Films a run. Once it is made, nothing that befalls the film disturbs the run.
class Video {
 public:
  /// Throws if filming cannot work, and touches no file. The path may lie in a `run_folder` that
  /// is yet to be made.
  Video(VideoOptions options, const World& world, const std::string& run_folder, Watcher& watcher);
  ~Video();
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;

  /// Call at the first step and at every multiple of `every`, at least. Takes a frame if one is
  /// due.
  void observe(const World& world);
  /// Ends with the world as it stands, and waits for the file. False if the film failed.
  bool finish(const World& world);

 private:
  void shoot(const World& world);
  void give_up(const World& world, const std::exception& cause);

  VideoOptions options_;
  Watcher& watcher_;
  std::string program_;
  std::unique_ptr<Camera> camera_;  ///< Null once filming is over.
  std::unique_ptr<Ffmpeg> ffmpeg_;
  std::unique_ptr<SteadyOrbit> steady_;
  std::optional<std::uint64_t> last_shot_;
};

}  // namespace biotope
