#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "lab/run_listener.hpp"
#include "stop_signals.hpp"

namespace biotope::cli {

/// Progress and warnings on standard error: a live bar on a terminal, and a rare line elsewhere.
class Console final : public RunListener {
 public:
  explicit Console(bool is_quiet);
  ~Console() override { clear(); }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  void warn(const std::string& message) override;
  void began(const std::string& folder, const WorldKind& kind, const World& world) override;
  void stepped(const World& world, std::optional<double> share_done) override;
  /// Only a terminal gets the news as it comes, since the summary repeats it.
  void noticed(const ChronicleEntry& entry) override;
  void finished(std::size_t done, std::size_t all, std::string_view what) override;
  [[nodiscard]] bool interrupts() const override { return stop_signal() != 0; }

  /// A line that `--quiet` silences.
  void tell(const std::string& message);
  /// Takes the bar off the screen.
  void clear();
  /// Empty until a run has begun.
  [[nodiscard]] const std::string& folder() const { return folder_; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::string figures(const World& world, std::optional<double> share_done) const;
  void draw_bar(std::string text, std::optional<double> share_done);

  bool is_quiet_;
  bool is_terminal_;
  bool has_colour_;
  std::size_t bar_length_ = 0;
  std::string folder_;
  std::vector<std::string> headline_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_at_ = start_;
  Clock::duration pause_{};
  std::uint64_t shown_step_ = 0;
};

}  // namespace biotope::cli
