// The browser has Unicode's tables, so the page need not download ICU's.
#include "core/text/unicode.hpp"

#include <emscripten.h>

#include <cstdlib>
#include <memory>

// clang-format off
EM_JS_DEPS(unicode, "$stringToNewUTF8,$lengthBytesUTF8,$stringToUTF8");

EM_JS(char*, browser_convert, (const char* bytes, std::size_t size, const char* encoding,
                               const char* change, std::size_t* new_size), {
  const text = Module.host.convert(HEAPU8.subarray(bytes, bytes + size), UTF8ToString(encoding),
                                   UTF8ToString(change));
  HEAPU32[new_size >> 2] = lengthBytesUTF8(text);
  return stringToNewUTF8(text);
});
// clang-format on

namespace biotope {
namespace {

std::string converted(std::string_view bytes, const char* encoding, const char* change = "") {
  std::size_t size = 0;
  const std::unique_ptr<char, decltype(&std::free)> text(
      browser_convert(bytes.data(), bytes.size(), encoding, change, &size), &std::free);
  return {text.get(), size};
}

}  // namespace

std::string lower_case(std::string_view text) { return converted(text, "utf-8", "lower"); }

std::string folded(std::string_view name) { return converted(name, "utf-8", "fold"); }

bool is_utf8(std::string_view bytes) { return converted(bytes, "utf-8") == bytes; }

std::string to_utf8(std::string_view bytes, const char* encoding) {
  return converted(bytes, encoding);
}

}  // namespace biotope
