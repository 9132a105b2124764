#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/scene/scene.hpp"
#include "core/text/markup.hpp"
#include "core/text/strings.hpp"

namespace biotope::report {

/// Three significant digits, or all those before the point.
std::string rounded(double value);
/// A statistic's name with spaces for its underscores, escaped.
std::string in_words(std::string name);

/// One of the large figures at the top. All three are HTML.
std::string tile(const std::string& name, const std::string& value, const std::string& remark);
std::string swatch(Colour colour);
/// Text with a button that copies it.
std::string copyable(std::string_view text);

/// A part of the page. With no `body`, it is left out.
struct Section {
  std::string id;
  std::string title;
  std::string body;
};

}  // namespace biotope::report
