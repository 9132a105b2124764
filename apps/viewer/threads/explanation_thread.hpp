#pragma once

#include <QObject>
#include <atomic>
#include <thread>

#include "lab/contests/contest.hpp"

namespace biotope::viewer {

/// Runs `explain` in the background. To destroy it is to stop that.
class ExplanationThread : public QObject, private RunListener {
 public:
  /// These are called on the window's thread.
  struct Callbacks {
    std::function<void(std::size_t done, std::size_t all)> progressed;
    std::function<void(const Explanation&)> explained;
    std::function<void(const QString& cause)> failed;
  };

  /// The genome and its knock-outs meet among the life of `arena`.
  ExplanationThread(const WorldKind& kind, Scenario arena, std::string genome, Callbacks callbacks);
  ~ExplanationThread() override;

 private:
  void finished(std::size_t done, std::size_t all, std::string_view what) override;
  [[nodiscard]] bool interrupts() const override { return is_stopped_; }

  Callbacks callbacks_;
  std::atomic<bool> is_stopped_ = false;
  std::thread thread_;
};

}  // namespace biotope::viewer
