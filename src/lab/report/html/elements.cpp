#include "lab/report/html/elements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text/encoding.hpp"

namespace biotope::report {
namespace {

std::string with_commas(std::string digits) {
  const std::size_t sign = digits.starts_with('-') ? 1 : 0;
  for (std::size_t end = digits.size(); end > 3 + sign;) digits.insert(end -= 3, 1, ',');
  return digits;
}

}  // namespace

std::string escaped(std::string_view text) {
  const bool is_unicode = is_utf8(text);
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_control = (byte < ' ' && letter != '\n' && letter != '\t') || byte == 0x7F;
    if (is_control || (byte > 0x7F && !is_unicode)) {
      safe += "\uFFFD";
    } else if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
      safe += fmt::format("&#{};", +byte);
    } else {
      safe += letter;
    }
  }
  return safe;
}

std::string clipped(std::string_view text, std::size_t letters) {
  std::size_t count = 0;
  std::size_t cut = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] & 0xC0) == 0x80) continue;
    if (++count > letters) return std::string(text.substr(0, cut)) + "…";
    cut = at;
  }
  return std::string(text);
}

std::string grouped(std::uint64_t count) { return with_commas(std::to_string(count)); }
std::string grouped(std::int64_t count) { return with_commas(std::to_string(count)); }

std::string rounded(double value) {
  if (!std::isfinite(value)) return "–";
  const double size = std::abs(value);
  return size >= 100 && size < 1e15 ? with_commas(fmt::format("{:.0f}", value))
                                    : fmt::format("{:.3g}", value);
}

std::string percent(double share) {
  if (share > 0 && share < 0.001) return "under 0.1%";
  return fmt::format("{:.{}f}%", 100 * share, share > 0 && share < 0.0995 ? 1 : 0);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string in_words(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return escaped(name);
}

std::string tile(const std::string& name, const std::string& value, const std::string& remark) {
  return fmt::format("<li><span>{}</span><b>{}</b><small>{}</small></li>", name, value, remark);
}

std::string css(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string swatch(Colour colour) {
  return fmt::format("<i class='swatch' style='background:{}'></i>", css(colour));
}

std::string copyable(std::string_view text) {
  return fmt::format("<div class='copyable'><pre>{}</pre></div>", escaped(text));
}

}  // namespace biotope::report
