#pragma once

#include <string>
#include <vector>

#include "lab/report/html/elements.hpp"

namespace biotope::report {

struct Page {
  std::string title;               ///< Plain text.
  std::string heading;             ///< HTML.
  std::string opening;             ///< HTML.
  std::vector<std::string> notes;  ///< Plain text: what is missing, and why.
  std::vector<Section> sections;
};

/// One file, with its style and script inside, that is forbidden to load anything else.
std::string to_html(const Page& page);

}  // namespace biotope::report
