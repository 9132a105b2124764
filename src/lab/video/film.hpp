// A film of one genome, alone.
#pragma once

#include "lab/video/video_recorder.hpp"

namespace biotope {

struct FilmOptions {
  std::string subject;                  ///< A genome, or a saved world.
  std::optional<std::uint64_t> genome;  ///< Of a saved world. Nothing: its leading one.
  std::string scenario;                 ///< Empty: the saved world's own, or one that suits.
  std::vector<std::string> overrides;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> steps;  ///< These two outrank those of `Solo`.
  std::optional<double> speed;
  VideoOptions video;
};

/// Throws `InputError` before any file is touched, and any other error if the video fails.
void make_film(std::span<const WorldKind> kinds, const FilmOptions& options, RunListener& listener);

}  // namespace biotope
