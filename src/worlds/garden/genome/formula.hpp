// The two small languages inside a genome's strings: sums and conditions.
#pragma once

#include "garden/genome/genome.hpp"

namespace biotope::garden {

/// Takes any names; the caller knows which are allowed. Throws `InputError`.
Sum parse_sum(std::string_view text, const Origin& origin);
std::string print_sum(const Sum& sum);

/// As in "depth < 9 and light > 0.5". Throws `InputError`.
std::vector<Condition> parse_conditions(std::string_view text, const Origin& origin);
std::string print_conditions(const std::vector<Condition>& conditions);

/// Whether a sum could name it.
bool is_name(std::string_view text);

}  // namespace biotope::garden
