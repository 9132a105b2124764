#include "lab/json.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace biotope::json {

std::string text(std::string_view value) {
  return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string number(double value) { return nlohmann::json(value).dump(); }

std::string array(const std::vector<std::string>& items) { return "[" + joined(items) + "]"; }

std::string object(const Members& members) {
  std::vector<std::string> pairs;
  pairs.reserve(members.size());
  for (const auto& [name, value] : members) pairs.push_back(text(name) + ": " + value);
  return "{" + joined(pairs) + "}";
}

}  // namespace biotope::json
