#include "core/platform/workers.hpp"

namespace biotope {

Workers::Workers(int threads) : count_(threads > 0 ? threads : operating_system().cores()) {
  if (count_ > 1) pool_ = operating_system().thread_pool(count_);
  if (!pool_) count_ = 1;
}

void Workers::parallel_for(std::size_t tasks, const std::function<void(std::size_t)>& task) const {
  if (pool_ && tasks > 1) return pool_(tasks, task);
  for (std::size_t index = 0; index < tasks; ++index) task(index);
}

}  // namespace biotope
