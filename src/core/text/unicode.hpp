// What needs Unicode's tables. The program takes them from ICU, and the web page from its browser.
#pragma once

#include <string>
#include <string_view>

namespace biotope {

/// In any script, whatever the locale. To compare users' names, see `folded`.
std::string lower_case(std::string_view text);
/// What all spellings of a name have in common, whatever their letter case, the width of their
/// letters and the way that their accents are stored. It is for comparing, not for showing.
std::string folded(std::string_view name);

bool is_utf8(std::string_view bytes);
/// `encoding` is "UTF-16BE", "UTF-16LE" or "windows-1252".
std::string to_utf8(std::string_view bytes, const char* encoding);

}  // namespace biotope
