#pragma once

#include "garden/state/height_field.hpp"

namespace biotope::garden {

/// Places inside the fence, in widening rings round the first. Each is given once, so those who
/// share a search do not try again what is taken.
class OutwardSearch {
 public:
  /// `pitch` is the distance between the nearest places. Far out they are a little further apart.
  OutwardSearch(const HeightField& terrain, const Vec& centre, double pitch)
      : terrain_(terrain), centre_(centre), pitch_(pitch) {}

  /// Nothing once it has covered the garden.
  std::optional<Vec> next() {
    while (radius_ <= 2 * terrain_.size()) {
      const Vec at = centre_ + toward(2 * pi * place_ / places_) * radius_;
      if (++place_ == places_) {
        const double gap = pitch_ + radius_ / 100;
        radius_ += gap;
        places_ = static_cast<int>(2 * pi * radius_ / gap);
        place_ = 0;
      }
      if (terrain_.is_fenced_in(at)) return at;
    }
    return std::nullopt;
  }

 private:
  const HeightField& terrain_;
  Vec centre_;
  double pitch_;
  double radius_ = 0;
  int places_ = 1;  ///< In this ring.
  int place_ = 0;
};

}  // namespace biotope::garden
