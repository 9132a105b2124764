#pragma once

#include "core/world/world.hpp"

namespace biotope::test {

/// A world whose whole history is known beforehand, so that a report can be held against it. It
/// takes the pond's scenarios.
///
/// There are 1000 trees. Genome 1, named by `owner`, and genome 2, "pear", begin with 600 and 400.
/// At step 300 the mutant 3 takes 200 from genome 1. At step 600 a frost kills the pears, and
/// genome 3 takes their place. From step 1000, every thousandth step sees a new child of the last
/// mutant replace it. Each step ripens `flies.each_step` fruit, and the 7 wasps are 7000 at step
/// 700 alone. With `water.frozen`, nothing lives between steps 2000 and 6000.
const WorldKind& scripted_world();

}  // namespace biotope::test
