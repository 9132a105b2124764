#include "lab/video/video_recorder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "core/text/strings.hpp"
#include "lab/video/ffmpeg.hpp"
#include "render/3d/orbit_smoother.hpp"
#include "render/offscreen_renderer.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

constexpr int shortest_side = 16;
constexpr int longest_side = 8192;

void check_size(int width, int height) {
  const auto fits = [](int side) {
    return side >= shortest_side && side <= longest_side && side % 2 == 0;
  };
  if (fits(width) && (height == 0 || fits(height))) return;
  throw InputError(fmt::format("each side of a video must be an even number of pixels, {} to {}.",
                               shortest_side, longest_side));
}

void check_path(const std::string& path, const std::string& run_folder) {
  if (lower_case(fs::path(path).extension().string()) != ".mp4") {
    throw InputError({path}, "cannot be the video, whose name must end in .mp4.");
  }
  std::error_code ignored;
  const fs::path folder = fs::absolute(path).parent_path() / "";
  if (!run_folder.empty() && !fs::exists(folder, ignored) &&
      folder.lexically_normal() == (fs::absolute(run_folder) / "").lexically_normal()) {
    return;
  }
  const bool can_write =
      fs::exists(path, ignored)
          ? static_cast<bool>(Descriptor(::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)))
          : ::access(folder.c_str(), W_OK | X_OK) == 0;
  if (!can_write) throw InputError(file_failure("write", path).what());
}

}  // namespace

VideoRecorder::VideoRecorder(VideoOptions options, const World& world,
                             const std::string& run_folder, RunListener& listener)
    : options_(std::move(options)),
      listener_(listener),
      smoother_(std::make_unique<OrbitSmoother>()) {
  check_size(options_.width, options_.height);
  check_path(options_.path, run_folder);
  program_ = Ffmpeg::find();
  const View view = world.scene({.width = options_.width, .height = options_.height}).view;
  if (view.width == 0) throw InputError("this world has no picture, so it cannot be filmed.");
  options_.height = std::clamp(view.height + view.height % 2, shortest_side, longest_side);
  renderer_ = std::make_unique<OffscreenRenderer>();
  renderer_->prepare(options_.width, options_.height);
}

VideoRecorder::~VideoRecorder() = default;

void VideoRecorder::observe(const World& world) {
  if (!last_frame_step_ || world.step_count() % options_.every == 0) add_frame_of(world);
}

bool VideoRecorder::finish(const World& world) {
  if (last_frame_step_ != world.step_count()) add_frame_of(world);
  if (!renderer_) return false;
  renderer_.reset();
  try {
    ffmpeg_->finish();
    return true;
  } catch (const std::exception& cause) {
    give_up(world, cause);
    return false;
  }
}

void VideoRecorder::add_frame_of(const World& world) {
  if (!renderer_) return;
  last_frame_step_ = world.step_count();
  try {
    if (!ffmpeg_) {
      ffmpeg_ = std::make_unique<Ffmpeg>(program_, options_.path, options_.width, options_.height);
    }
    SceneRequest request{.width = options_.width, .height = options_.height};
    Scene scene = world.scene(request);
    if (scene.scene_3d) {
      request.orbit =
          smoother_->follow(options_.aim ? options_.aim(*scene.scene_3d) : scene.scene_3d->orbit);
      scene = world.scene(request);
    }
    ffmpeg_->add_frame(renderer_->render(scene).rgb);
  } catch (const std::exception& cause) {
    give_up(world, cause);
  }
}

void VideoRecorder::give_up(const World& world, const std::exception& cause) {
  listener_.warn(fmt::format("the video failed at step {}, which does not harm the run: {}",
                             world.step_count(), cause.what()));
  renderer_.reset();
  ffmpeg_.reset();
}

}  // namespace biotope
