#include "core/things.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/text.hpp"

namespace biotope {

void declare_thing_edits(Schema& schema) {
  using P = Parameter;
  constexpr double far = 1e6;
  const P things =
      P::text("things", "", "Each one's kind and id. Those that are gone are skipped.");
  const P by = P::point("by", -far, far, "How far, as [x, y].").required();
  const P from = P::point("from", -far, far, "One corner of a rectangle of terrain that goes too.");
  const P to = P::point("to", -far, far, "The opposite corner.");
  std::vector<ListSchema>& lists = schema.hand_edits;
  lists.push_back({std::string(move_edit), "Moves things.", {things, by, from, to}});
  lists.push_back({std::string(copy_edit), "Copies things.", {things, by, from, to}});
  lists.push_back({std::string(remove_edit), "Takes things away.", {things, from, to}});
  lists.push_back({std::string(switch_edit),
                   "Switches things on or off, if they can be.",
                   {things, P::flag("on", false, "Their new state.")}});
}

std::string things_text(std::span<const Thing> things) {
  std::string text;
  for (const Thing& thing : things)
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", thing.kind, thing.id);
  return text;
}

std::vector<Thing> parse_things(std::string_view text, const Origin& origin) {
  std::vector<Thing> things;
  if (trimmed(text).empty()) return things;
  for (const std::string_view piece : split(text, ',')) {
    const std::string_view words = trimmed(piece);
    const std::size_t space = words.rfind(' ');
    const std::string_view digits = words.substr(space + 1);
    Thing thing{std::string(trimmed(words.substr(0, space)))};
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), thing.id);
    if (space == std::string_view::npos || fault != std::errc() || end != digits.end()) {
      throw InputError(
          origin, fmt::format("'{}' must be a kind and an id, as in 'cell 12'.", excerpt(words)));
    }
    things.push_back(std::move(thing));
  }
  return things;
}

}  // namespace biotope
