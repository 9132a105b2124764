#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace biotope {

/// The threads of one world. All parallel work goes through `parallel_for`.
class Workers {
 public:
  /// 0 means every core that this process may use.
  explicit Workers(int threads);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// How many cores this process may use.
  static int cores();
  [[nodiscard]] int count() const { return count_; }

  /// Calls `task(0)` to `task(tasks - 1)` in any order, on any thread, and waits for them all.
  void parallel_for(std::size_t tasks, const std::function<void(std::size_t)>& task) const;

 private:
  struct Pool;
  int count_;
  std::unique_ptr<Pool> pool_;
};

}  // namespace biotope
