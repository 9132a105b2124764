#pragma once

#include "core/platform/operating_system.hpp"
#include "core/platform/thread_chooser.hpp"

namespace biotope {

/// The threads of one world. All parallel work goes through `parallel_for`.
class Workers {
 public:
  /// 0 means every core that this process may use.
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  [[nodiscard]] int count() const { return count_; }
  /// All of them, unless `take_step` has found that fewer are faster.
  [[nodiscard]] int in_use() const { return chooser_.threads(); }
  /// Calls `step`, and learns from the time that it takes.
  void take_step(const std::function<void()>& step);

  /// Calls `task(0)` to `task(tasks - 1)` in any order, on any thread, and waits for them all.
  void parallel_for(std::size_t tasks, const std::function<void(std::size_t)>& task) const;

 private:
  int count_;
  ParallelFor pool_;
  ThreadChooser chooser_{1};
};

}  // namespace biotope
