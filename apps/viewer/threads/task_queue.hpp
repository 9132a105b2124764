#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "viewer/threads/step_pace.hpp"

namespace biotope::viewer {

struct QueuedTask {
  std::function<void()> work;
  std::string topic{};        ///< If it has one, it replaces a waiting task on the same topic.
  bool is_a_barrier = false;  ///< No task that was pushed before it can be replaced.
};

/// Carries work from any thread to the one that takes it.
class TaskQueue {
 public:
  void push(QueuedTask task);
  /// Waits until there is a task or the deadline has come. Nothing once the queue is closed.
  std::optional<std::deque<QueuedTask>> take_all(Clock::time_point deadline);
  void close();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<QueuedTask> tasks_;
  bool is_closed_ = false;
};

}  // namespace biotope::viewer
