#include "lab/video/ffmpeg.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "core/text/strings.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// An ffmpeg that takes in nothing for this long is stuck, and must not hold the run up for good.
constexpr std::chrono::seconds write_timeout = 60s;
/// Closing a video means copying all of it once.
constexpr std::chrono::seconds exit_timeout = 10min;

std::vector<std::string> arguments_for(const std::string& output, int width, int height) {
  const std::string options = fmt::format(
      "ffmpeg -loglevel error -y -f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {} "
      "-i pipe:0 -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
      "-color_primaries bt709 -color_trc bt709 -c:v libx264 -preset veryfast -crf 22 "
      "-movflags +faststart -f mp4",
      width, height, Ffmpeg::frames_per_second);
  const std::vector<std::string_view> words = split(options, ' ');
  std::vector<std::string> arguments(words.begin(), words.end());
  // An absolute path cannot be taken for an option or a protocol.
  arguments.push_back(fs::absolute(output));
  return arguments;
}

std::runtime_error ffmpeg_failure(const ProcessExit& exit) {
  const std::string words = (exit.out + exit.err).substr(0, 400);
  return std::runtime_error(
      fmt::format("ffmpeg ended {} {}.{}{}", exit.status >= 0 ? "with status" : "by signal",
                  std::abs(exit.status), words.empty() ? "" : " It said: ", trimmed(words)));
}

}  // namespace

std::string Ffmpeg::find() {
  if (const std::optional<std::string> program = find_on_path("ffmpeg")) return *program;
  throw std::runtime_error(
      "a video needs ffmpeg, which is not on PATH. With apt or conda, install ffmpeg.");
}

Ffmpeg::Ffmpeg(const std::string& program, const std::string& output, int width, int height) {
  // Unlike a pipe, a socket can be written to with a time limit and with no risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw file_failure("start", program);
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  input_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  const timeval limit{write_timeout.count(), 0};
  ::setsockopt(input_.number(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  process_.emplace(ProcessOptions{.program = program,
                                  .words = arguments_for(output, width, height),
                                  .input = far_end.number(),
                                  .has_own_group = true,
                                  .inherits_descriptors = true});
}

Ffmpeg::~Ffmpeg() { await_exit(); }

void Ffmpeg::add_frame(std::span<const std::uint8_t> rgb) {
  while (!rgb.empty()) {
    const ssize_t sent = ::send(input_.number(), rgb.data(), rgb.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      rgb = rgb.subspan(sent);
    } else if (errno == EAGAIN) {
      process_->send_signal(SIGKILL);
      throw std::runtime_error(
          fmt::format("ffmpeg took in nothing for {} s.", write_timeout.count()));
    } else if (errno != EINTR) {
      throw ffmpeg_failure(await_exit());
    }
  }
}

void Ffmpeg::finish() {
  if (const ProcessExit& exit = await_exit(); exit.status != 0) throw ffmpeg_failure(exit);
}

const ProcessExit& Ffmpeg::await_exit() {
  input_ = Descriptor();
  const auto deadline = std::chrono::steady_clock::now() + exit_timeout;
  while (!process_->poll()) {
    if (std::chrono::steady_clock::now() > deadline) process_->send_signal(SIGKILL);
    std::this_thread::sleep_for(5ms);
  }
  return process_->wait();
}

}  // namespace biotope
