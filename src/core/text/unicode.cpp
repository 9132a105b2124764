#include "core/text/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <stdexcept>

namespace biotope {

std::string lower_case(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string lowered;
  icu::StringByteSink sink(&lowered);
  icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status);
  return lowered;
}

std::string folded(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (folder == nullptr) throw std::runtime_error(u_errorName(status));
  std::string common;
  icu::StringByteSink sink(&common);
  folder->normalizeUTF8(0, name, sink, nullptr, status);
  return common;
}

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()),
                &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding)
      .toUTF8String(text);
}

}  // namespace biotope
