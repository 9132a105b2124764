// Contacts are found anew at each step, in order of id, so that they hold no memory to be saved.
#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

struct Contact {
  Address one;
  std::optional<Address> other;  ///< Nothing: the ground or the fence.
  Vec at;
  Vec normal;  ///< Toward `one`.
  double gap;
};

/// Those of a body that is awake, apart from any with an earlier body that is awake too.
std::vector<Contact> contacts_of(const Plot& plot, std::size_t number, double seconds);

}  // namespace biotope::garden
