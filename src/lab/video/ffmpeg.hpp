#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "system/subprocess.hpp"

namespace biotope {

/// An ffmpeg process that turns frames into an MP4 file. It closes the file properly however this
/// process ends, since all that it sees is the end of its input.
class Ffmpeg {
 public:
  static constexpr int frames_per_second = 30;

  /// The program's path. Throws, saying how to get it, if it is not on PATH.
  static std::string find();

  Ffmpeg(const std::string& program, const std::string& output, int width, int height);
  ~Ffmpeg();
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;

  // These throw, with what ffmpeg said, if it has failed.
  void add_frame(std::span<const std::uint8_t> rgb);
  void finish();

 private:
  /// Ends the input first.
  const ProcessExit& await_exit();

  Descriptor input_;
  std::optional<Subprocess> process_;
};

}  // namespace biotope
