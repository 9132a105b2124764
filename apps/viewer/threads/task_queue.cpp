#include "viewer/threads/task_queue.hpp"

#include <algorithm>
#include <utility>

namespace biotope::viewer {

void TaskQueue::push(QueuedTask task) {
  {
    const std::scoped_lock lock(mutex_);
    const auto open =
        std::find_if(tasks_.rbegin(), tasks_.rend(), std::mem_fn(&QueuedTask::is_a_barrier)).base();
    const auto same = std::ranges::find(open, tasks_.end(), task.topic, &QueuedTask::topic);
    if (!task.topic.empty() && same != tasks_.end()) tasks_.erase(same);
    tasks_.push_back(std::move(task));
  }
  changed_.notify_one();
}

std::optional<std::deque<QueuedTask>> TaskQueue::take_all(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  const auto is_ready = [&] { return is_closed_ || !tasks_.empty(); };
  if (deadline == never) {
    changed_.wait(lock, is_ready);
  } else if (deadline > Clock::now()) {
    changed_.wait_until(lock, deadline, is_ready);
  }
  if (is_closed_) return std::nullopt;
  return std::exchange(tasks_, {});
}

void TaskQueue::close() {
  const std::scoped_lock lock(mutex_);
  is_closed_ = true;
  changed_.notify_one();
}

}  // namespace biotope::viewer
