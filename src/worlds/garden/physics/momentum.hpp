// Bullet's multibodies do not conserve momentum, and evolution would swim on the error. So each
// free body keeps books of its own, and is corrected to match them after every step.
#pragma once

#include "garden/plot/body.hpp"

namespace biotope::garden {

struct Momentum {
  double mass = 0;
  Vec centre = zero;
  Vec linear = zero;
  Vec angular = zero;  ///< About the centre.

  void add_impulse(const Vec& impulse, const Vec& at) {
    linear += impulse;
    angular += (at - centre).cross(impulse);
  }
};

Momentum momentum_of(const Body& body);

/// Moves the body as a whole, so that it has this momentum and has gone as far as that takes it.
void hold_to(Body& body, const Momentum& books, double seconds);

}  // namespace biotope::garden
