// The stoichiometric table.
#pragma once

#include "garden/laws.hpp"

namespace biotope::garden {

void declare_reactions(Schema& schema);

/// The standard three, as the scenario changes them and adds to them. Throws `InputError`.
std::vector<Reaction> read_reactions(const Scenario& scenario);

}  // namespace biotope::garden
