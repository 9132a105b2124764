#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "core/text/encoding.hpp"

namespace biotope {

namespace iterators = boost::archive::iterators;

std::string to_base64(std::string_view bytes) {
  using Digits =
      iterators::base64_from_binary<iterators::transform_width<std::string_view::iterator, 6, 8>>;
  constexpr std::size_t bytes_in_a_line = 72;
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += bytes_in_a_line) {
    const std::string_view line = bytes.substr(at, bytes_in_a_line);
    std::copy(Digits(line.begin()), Digits(line.end()), std::back_inserter(text));
    text.append((3 - line.size() % 3) % 3, '=').push_back('\n');
  }
  return text;
}

std::optional<std::string> from_base64(std::string text) try {
  using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::erase_if(text, [](char it) { return it == ' ' || it == '\t' || it == '\r' || it == '\n'; });
  text.erase(text.find_last_not_of('=') + 1);
  if (text.size() % 4 == 1 || text.find('=') != std::string::npos) return std::nullopt;
  std::string bytes(text.size() * 3 / 4, '\0');
  std::copy_n(Bytes(text.c_str()), bytes.size(), bytes.begin());
  return bytes;
} catch (const iterators::dataflow_exception&) {
  return std::nullopt;
}

}  // namespace biotope
