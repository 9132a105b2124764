#include <fmt/format.h>

#include "floor/brief/brief.hpp"
#include "floor/parameters.hpp"

namespace biotope::floors {
namespace {

using P = Parameter;

P names(std::string key, std::string meaning) {
  P parameter = P::text(std::move(key), "", std::move(meaning));
  parameter.unit = names_unit;
  return parameter;
}

P place(std::string key, std::string meaning) {
  return P::point(std::move(key), -furthest, furthest, std::move(meaning)).required();
}

std::vector<ListSchema> site_lists() {
  const P from = place("from", "One corner. Its sides follow most of the outer walls.");
  const P to = place("to", "The opposite corner.");
  return {{"courtyards",
           "A rectangle that is open to the sky. Rooms may have windows on it.",
           {from, to},
           20},
          {"cores",
           "A stair, lift or shaft, which cannot move.",
           {P::text("name", "", "As in \"Stair\".").required(), from, to,
            P::flag("exit", false,
                    "It is a way out. Without outline.entrance, the first of these is the way in."),
            P::flag("door", true, "It must have a door on the corridor. An exit always has.")},
           20},
          {"exits",
           "A door in the outer wall, besides the entrance, that the corridor must reach.",
           {place("at", "It is put in the nearest outer wall.")},
           8},
          {"party_walls",
           "A straight stretch of outer wall that can have no windows.",
           {place("from", "One end."), place("to", "The other end.")},
           100}};
}

}  // namespace

void declare_brief(Schema& schema) {
  schema.parameters.insert(
      schema.parameters.end(),
      {P::number("corridor.width", 1.5, 1.1, 10, "m", "With a brief, that of every corridor.")
           .fixed(),
       P::whole("brief.trials", 300'000, 256, 1e15, "",
                "The plans that are grown for a brief. Pinning a room starts the count again."),
       P::number("brief.tolerance", 0.15, 0.02, 0.5, "",
                 "The share by which a room's area may differ from the brief's.")
           .fixed(),
       P::choice("brief.method", {"evolved", "unevolved", "annealed"},
                 "evolved: the rules of growth evolve. unevolved: each trial has new, random "
                 "rules. annealed: rooms are rectangles that are moved about, and follow no rules.")
           .fixed(),
       P::whole("plan.choice", 1, 1, 12, "",
                "With a brief, which plan of the sheet is drawn and exported."),
       names("plan.pinned",
             "Rooms, such as \"Kitchen, Bedroom 2\", that stay as they are in the chosen plan "
             "while the rest is grown again.")});
  schema.lists.push_back(
      {"rooms",
       "The brief. With it, the floor plans these rooms, and ignores the keys under cells, "
       "chambers, room, score, search, mutation, racing, classic and fresh.",
       {P::text("name", "", "As in \"Bedroom\".").required(),
        P::whole("count", 1, 1, 200, "", "How many."),
        P::number("area", 0, 0.5, 10'000, "m²", "Of each.").required(),
        P::number("width", 0, 0.6, 100, "m",
                  "The least. Left out, that of a room twice as long as it is wide.")
            .optional(),
        P::flag("daylight", false, "It needs windows."),
        names("adjoins",
              "It shares a wall with a room of each of these kinds, or with that core. With "
              "\"entrance\", it comes within 2 m of the way in."),
        names("entered_from",
              "Its door is in a room of one of these kinds, or on the \"corridor\". Left out, "
              "it is on the corridor.")},
       40});
  std::ranges::move(site_lists(), std::back_inserter(schema.lists));
}

void require_no_site(const Scenario& scenario) {
  for (const ListSchema& list : site_lists()) {
    const std::vector<Settings>& entries = scenario.lists.at(list.key);
    if (entries.empty()) continue;
    throw InputError(
        entries.front().origin(list.fields.front().key),
        fmt::format("[[{}]] belongs to a brief, so list the [[rooms]] too.", list.key));
  }
}

}  // namespace biotope::floors
