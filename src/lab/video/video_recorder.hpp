#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "lab/run_listener.hpp"

namespace biotope {

class OffscreenRenderer;
class Ffmpeg;
class OrbitSmoother;

struct VideoOptions {
  std::string path;          ///< Empty: no video.
  std::uint64_t every = 20;  ///< Steps from one frame to the next.
  int width = 1280;
  int height = 0;  ///< 0: follow the world's shape.
  /// Where the camera would best be, if not where the world's own scene has it.
  std::function<Orbit(const Scene3d&)> aim{};
};

/// Records a run as a video. Once it is made, no failure of the video disturbs the run.
class VideoRecorder {
 public:
  /// Throws if recording cannot work, and touches no file. The path may lie in a `run_folder` that
  /// is yet to be made.
  VideoRecorder(VideoOptions options, const World& world, const std::string& run_folder,
                RunListener& listener);
  ~VideoRecorder();
  VideoRecorder(const VideoRecorder&) = delete;
  VideoRecorder& operator=(const VideoRecorder&) = delete;

  /// Call at the first step and at every multiple of `every`, at least. Takes a frame if one is
  /// due.
  void observe(const World& world);
  /// Ends with the world as it stands, and waits for the file. False if the video failed.
  bool finish(const World& world);

 private:
  void add_frame_of(const World& world);
  void give_up(const World& world, const std::exception& cause);

  VideoOptions options_;
  RunListener& listener_;
  std::string program_;
  std::unique_ptr<OffscreenRenderer> renderer_;  ///< Null once recording is over.
  std::unique_ptr<Ffmpeg> ffmpeg_;
  std::unique_ptr<OrbitSmoother> smoother_;
  std::optional<std::uint64_t> last_frame_step_;
};

}  // namespace biotope
