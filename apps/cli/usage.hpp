#pragma once

#include <string>
#include <vector>

namespace biotope::cli {

/// What `--help` says of the program or of one command, for the manual page and for completion.
struct Usage {
  struct Option {
    std::vector<std::string> names;  ///< With their dashes. A positional argument has one, bare.
    std::string placeholder;         ///< Empty for a flag or a positional argument.
    std::string meaning;
    bool is_positional = false;
    bool is_required = false;
  };

  std::string name;
  std::string description;
  std::string footer;
  std::vector<Option> options{};
  std::vector<Usage> commands{};
};

Usage usage();

}  // namespace biotope::cli
