#pragma once

#include <cstddef>
#include <cstdint>

#include "core/maths/random_key.hpp"

namespace biotope {

/// The random numbers of one object, for one purpose in one step.
class RandomStream {
 public:
  template <class Purpose>
  RandomStream(std::uint64_t seed, std::uint64_t step, Purpose purpose, std::uint64_t id)
      : dice_(dice_for(random_key(seed, step, static_cast<std::uint64_t>(purpose)), id)) {}

  double unit() { return roll(&dice_) * 0x1p-32; }
  /// From -1 to 1.
  double centred() { return 2 * unit() - 1; }
  /// Close to normal, with a deviation of 1.
  double bell() { return centred() + centred() + centred(); }
  bool happens(double probability) { return unit() < probability; }
  std::size_t below(std::size_t count) { return roll_below(&dice_, static_cast<u32>(count)); }
  template <class Items>
  auto& among(Items& items) {
    return items[below(items.size())];
  }
  Dice& dice() { return dice_; }

 private:
  Dice dice_;
};

}  // namespace biotope
