#include "lab/ffmpeg.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "core/text.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// An ffmpeg that takes in nothing for this long is stuck, and must not hold the run up for good.
constexpr std::chrono::seconds patience = 60s;
/// Closing a film means copying all of it once.
constexpr std::chrono::seconds patience_at_the_end = 10min;

std::vector<std::string> arguments_for(const std::string& output, int width, int height) {
  const std::string options = fmt::format(
      "ffmpeg -loglevel error -y -f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate 30 "
      "-i pipe:0 -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
      "-color_primaries bt709 -color_trc bt709 -c:v libx264 -preset veryfast -crf 22 "
      "-movflags +faststart -f mp4",
      width, height);
  const std::vector<std::string_view> words = split(options, ' ');
  std::vector<std::string> arguments(words.begin(), words.end());
  // An absolute path cannot be taken for an option or a protocol.
  arguments.push_back(fs::absolute(output));
  return arguments;
}

}  // namespace

std::string Ffmpeg::find() {
  const char* path = std::getenv("PATH");
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/bin", ':')) {
    const fs::path program = fs::path(folder) / "ffmpeg";
    std::error_code ignored;
    if (fs::is_regular_file(program, ignored) && ::access(program.c_str(), X_OK) == 0)
      return program;
  }
  throw std::runtime_error(
      "a video needs ffmpeg, which is not on PATH. On Debian, install ffmpeg.");
}

Ffmpeg::Ffmpeg(const std::string& program, const std::string& output, int width, int height)
    : messages_(::memfd_create("ffmpeg", MFD_CLOEXEC)) {
  // Unlike a pipe, a socket can be written to with a time limit and with no risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (!messages_ || ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw file_failure("start", program);
  }
  input_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  const timeval limit{patience.count(), 0};
  ::setsockopt(input_.number(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);

  std::vector<std::string> arguments = arguments_for(output, width, height);
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, far_end.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, messages_.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, messages_.number(), STDERR_FILENO);
  // In a process group of its own, it does not hear the terminal's Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int fault =
      ::posix_spawn(&process_, program.c_str(), &streams, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (fault != 0)
    throw std::system_error(fault, std::generic_category(), "cannot start " + program);
}

Ffmpeg::~Ffmpeg() {
  if (process_ > 0) await_exit();
}

void Ffmpeg::add_frame(std::span<const std::uint8_t> rgb) {
  while (!rgb.empty()) {
    const ssize_t sent = ::send(input_.number(), rgb.data(), rgb.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      rgb = rgb.subspan(sent);
    } else if (errno == EAGAIN) {
      ::kill(process_, SIGKILL);
      throw std::runtime_error(fmt::format("ffmpeg took in nothing for {} s.", patience.count()));
    } else if (errno != EINTR) {
      throw failure(await_exit());
    }
  }
}

void Ffmpeg::finish() {
  if (const int status = await_exit(); status != 0) throw failure(status);
}

int Ffmpeg::await_exit() {
  input_ = Descriptor();
  const auto deadline = std::chrono::steady_clock::now() + patience_at_the_end;
  int status = 0;
  while (::waitpid(process_, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) ::kill(process_, SIGKILL);
    std::this_thread::sleep_for(5ms);
  }
  process_ = -1;
  return status;
}

std::runtime_error Ffmpeg::failure(int status) const {
  std::string words(400, '\0');
  words.resize(std::max<ssize_t>(0, ::pread(messages_.number(), words.data(), words.size(), 0)));
  return std::runtime_error(fmt::format("ffmpeg ended {} {}.{}{}",
                                        WIFEXITED(status) ? "with status" : "by signal",
                                        WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                                        words.empty() ? "" : " It said: ", trimmed(words)));
}

}  // namespace biotope
