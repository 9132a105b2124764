#include "core/platform/workers.hpp"

#include "core/platform/stopwatch.hpp"

namespace biotope {

Workers::Workers(int threads) : count_(threads > 0 ? threads : operating_system().cores()) {
  if (count_ > 1) pool_ = operating_system().thread_pool(count_);
  if (!pool_) count_ = 1;
  chooser_ = ThreadChooser(count_);
}

void Workers::take_step(const std::function<void()>& step) {
  const Stopwatch watch;
  step();
  chooser_.note_step(watch.seconds());
}

void Workers::parallel_for(std::size_t tasks, const std::function<void(std::size_t)>& task) const {
  if (in_use() > 1 && tasks > 1) return pool_(in_use(), tasks, task);
  for (std::size_t index = 0; index < tasks; ++index) task(index);
}

}  // namespace biotope
