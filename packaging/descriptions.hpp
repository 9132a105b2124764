// The command line's own grammar, written out for other programs.
#pragma once

#include <string>

#include "cli/usage.hpp"

namespace biotope::packaging {

/// For man(1).
std::string manual_page(const cli::Usage& program);
std::string bash_completion(const cli::Usage& program);

}  // namespace biotope::packaging
