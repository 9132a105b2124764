#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/scene/scene.hpp"

namespace biotope::report {

/// Any bytes as text, safe inside an element or a quoted attribute.
std::string escaped(std::string_view text);
/// At most `letters` long, ending in an ellipsis if it was longer. Not escaped.
std::string clipped(std::string_view text, std::size_t letters);

/// "12,345".
std::string grouped(std::uint64_t count);
std::string grouped(std::int64_t count);
/// Three significant digits, or all those before the point.
std::string rounded(double value);
std::string percent(double share);
/// "1 step" or "1,200 steps".
std::string counted(std::uint64_t count, std::string_view noun);
/// A statistic's name with spaces for its underscores, escaped.
std::string in_words(std::string name);

/// One of the large figures at the top. All three are HTML.
std::string tile(const std::string& name, const std::string& value, const std::string& remark);
std::string css(Colour colour);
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
