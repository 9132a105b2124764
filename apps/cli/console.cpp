#include "console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "core/text/strings.hpp"
#include "lab/running/summary.hpp"

namespace biotope::cli {
namespace {

using namespace std::chrono_literals;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string duration_text(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Console::Console(bool is_quiet)
    : is_quiet_(is_quiet),
      is_terminal_(isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb"),
      has_colour_(is_terminal_ && environment("NO_COLOR").empty()) {}

void Console::warn(const std::string& message) {
  clear();
  std::cerr << "biotope: note: " + message + '\n';
}

void Console::tell(const std::string& message) {
  clear();
  if (!is_quiet_) std::cerr << message + '\n';
}

void Console::clear() {
  if (bar_length_ > 0) std::cerr << '\r' + std::string(bar_length_, ' ') + '\r';
  bar_length_ = 0;
}

void Console::began(const std::string& folder, const WorldKind& kind, const World& world) {
  folder_ = folder;
  headline_ = kind.headline;
  start_ = shown_at_ = Clock::now();
  pause_ = is_terminal_ ? 250ms : 5s;
  shown_step_ = world.step_count();
  tell(fmt::format("Running from step {} in {}", shown_step_, folder));
}

void Console::stepped(const World& world, std::optional<double> share_done) {
  const Clock::time_point now = Clock::now();
  if (is_quiet_ || now - shown_at_ < pause_) return;
  const std::string text = figures(world, share_done);
  shown_at_ = Clock::now();
  shown_step_ = world.step_count();
  if (is_terminal_) {
    draw_bar(text, share_done);
    // Counting a large world takes time, and watching should cost a fiftieth at most.
    pause_ = std::max<Clock::duration>(250ms, 50 * (shown_at_ - now));
  } else {
    tell(share_done ? fmt::format("{:3.0f}%  {}", 100 * *share_done, text) : text);
    pause_ = std::clamp<Clock::duration>((now - start_) / 4, 10s, 10min);
  }
}

void Console::noticed(const ChronicleEntry& entry) {
  if (is_terminal_) tell(to_text(entry));
}

void Console::finished(std::size_t done, std::size_t all, std::string_view what) {
  const Clock::time_point now = Clock::now();
  if (done == 0) start_ = now;
  // A job that begins by telling of nothing done may be long in telling more.
  const bool is_due =
      done == 0 ||
      now - shown_at_ >=
          (is_terminal_ ? 100ms : std::clamp<Clock::duration>((now - start_) / 4, 2s, 10min));
  if (is_quiet_ || !is_due) return;
  shown_at_ = now;
  const double share_done = all == 0 ? 1 : static_cast<double>(done) / static_cast<double>(all);
  const double seconds = std::chrono::duration<double>(now - start_).count();
  std::string text = fmt::format("{} of {} {}", done, all, what);
  if (done > 0) text += fmt::format(", {} left", duration_text(seconds * (1 / share_done - 1)));
  is_terminal_ ? draw_bar(text, share_done) : tell(text);
}

std::string Console::figures(const World& world, std::optional<double> share_done) const {
  using Seconds = std::chrono::duration<double>;
  const Clock::time_point now = Clock::now();
  const double rate =
      static_cast<double>(world.step_count() - shown_step_) / Seconds(now - shown_at_).count();
  std::vector<std::string> parts = {fmt::format("step {}", world.step_count()),
                                    fmt::format("{:.{}f}/s", rate, rate < 10 ? 1 : 0)};
  if (share_done && *share_done > 0) {
    parts.push_back(duration_text(Seconds(now - start_).count() * (1 / *share_done - 1)) + " left");
  }
  for (const Statistic& statistic : world.statistics()) {
    if (std::ranges::count(headline_, statistic.name) == 0) continue;
    parts.push_back(to_text(statistic) + " " + statistic.name);
  }
  return joined(parts);
}

void Console::draw_bar(std::string text, std::optional<double> share_done) {
  const std::size_t width = terminal_width() - 1;
  const std::size_t cells = std::clamp<std::size_t>(width, 78, 108) - 68;
  std::string bar;
  if (share_done && width > 2 * cells) {
    const auto full = static_cast<std::size_t>(*share_done * static_cast<double>(cells));
    bar = fmt::format("[{:<{}}] ", std::string(full, '='), cells);
  }
  text.resize(width - bar.size(), ' ');
  bar_length_ = width;
  std::cerr << '\r' + (has_colour_ ? "\x1B[36m" + bar + "\x1B[0m" : bar) + text;
}

}  // namespace biotope::cli
