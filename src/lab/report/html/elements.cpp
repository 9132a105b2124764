#include "lab/report/html/elements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text/encoding.hpp"

namespace biotope::report {

std::string rounded(double value) {
  if (!std::isfinite(value)) return "–";
  const double size = std::abs(value);
  return size >= 100 && size < 1e15 ? grouped(std::llrint(value)) : fmt::format("{:.3g}", value);
}

std::string in_words(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return escaped(name);
}

std::string tile(const std::string& name, const std::string& value, const std::string& remark) {
  return fmt::format("<li><span>{}</span><b>{}</b><small>{}</small></li>", name, value, remark);
}

std::string swatch(Colour colour) {
  return fmt::format("<i class='swatch' style='background:{}'></i>", colour.css());
}

std::string copyable(std::string_view text) {
  return fmt::format("<div class='copyable'><pre>{}</pre></div>", escaped(text));
}

}  // namespace biotope::report
