#include "core/text/markup.hpp"

#include <fmt/format.h>

#include "core/text/unicode.hpp"

namespace biotope {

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

}  // namespace biotope
