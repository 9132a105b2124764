#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace biotope::ocean {

/// What the parser looks for after the start of a line.
struct Expectation {
  enum class Name { none, organelle, new_organelle, jump_target };

  bool is_reached = false;  ///< False if there is a fault before that place.
  std::vector<std::string> words;
  Name name = Name::none;  ///< What else may stand there.
  std::string_view usage;  ///< Of what the line begins with.
};

/// Found by running the parser itself, so that there is no second grammar. Never throws.
Expectation expectation_after(std::string_view start);

}  // namespace biotope::ocean
