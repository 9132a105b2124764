#include <array>
#include <fstream>

#include "core/text/strings.hpp"
#include "lab/exports/exports.hpp"

namespace biotope {
namespace {

struct Signature {
  std::size_t offset = 0;
  std::string_view bytes;
  const char* type = nullptr;
};

constexpr std::array<Signature, 8> signatures = {{
    {4, "ftyp", "a video in MP4"},
    {0, "SQLite format 3", "an SQLite database"},
    {0, "<svg", "a drawing in SVG"},
    {0, "0\nSECTION", "a drawing in DXF"},
    {0, "<!doctype html", "a web page"},
    {0, "<!DOCTYPE html", "a web page"},
    {0, "{\"", "data in JSON"},
    {0, "(", "a family tree in Newick"},
}};

}  // namespace

std::optional<std::string> type_of_export(const std::string& path) {
  std::string start(4096, '\0');
  std::ifstream file(path, std::ios::binary);
  start.resize(file.read(start.data(), std::ssize(start)).gcount());
  for (const auto& [offset, bytes, type] : signatures) {
    if (start.size() > offset && start.compare(offset, bytes.size(), bytes) == 0) return type;
  }
  for (const std::string_view line : split(start, '\n')) {
    if (trimmed(line).empty() || line.starts_with('#')) continue;
    if (line == "[[founders]]") return "a list of [[founders]] to paste into a scenario";
    if (line == "[[species]]") return "a list of [[species]] to paste into a scenario";
    const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (end != std::string_view::npos && line[end] == ',') return "a table in CSV";
    if (line.ends_with(';') && line.find('=') == std::string_view::npos)
      return "a family tree in Newick";
    break;
  }
  return std::nullopt;
}

}  // namespace biotope
