// The keys of every edit.
#include "garden/edits/edits.hpp"
#include "garden/parameters.hpp"

namespace biotope::garden {
namespace {

using P = Parameter;

P place_at(std::string meaning) {
  return P::point("at", -largest_ground, largest_ground, std::move(meaning));
}
P angle(std::string key, std::string meaning) {
  return P::number(std::move(key), 0, -7, 7, "radians", std::move(meaning));
}
P part(std::string key, std::string meaning) {
  return P::whole(std::move(key), 1, 1, 1e18, "", std::move(meaning)).required();
}
P genome() {
  return P::file("genome", std::string(genome_extension),
                 "A .genome file, or a built-in genome's name.")
      .required();
}
P face() { return P::choice("face", face_words, "Of the part that takes it."); }
P along() {
  return P::number("along", 0, -1, 1, "",
                   "On a side, the top or the bottom: from -1 at the back to 1 at the front.");
}

void declare_lists(std::vector<ListSchema>& lists) {
  lists.push_back(
      {"founders",
       "Plants or animals, each from one cube. One whose place is taken gets the nearest free one.",
       {genome(),
        P::text("name", "", "For pictures, exports and [[transplant]]. Left out, the species'.")
            .optional(),
        P::whole("count", 1, 0, 2000, "", "How many."),
        place_at("Where, as [x, z]. Left out, they are scattered over dry ground."),
        P::number("spread", 0, 0, largest_ground, "m",
                  "Scatters them this far around `at`. Left out, several get about 3 m² each.")
            .optional(),
        angle("heading",
              "From +z toward +x. Left out, it is 0 for one in a set place, and otherwise random.")
            .optional(),
        P::number("height", 0, 0, 100, "m",
                  "An animal starts this far above the ground or the water."),
        P::number("headstart", 0, 0, 120, "s",
                  "Each first grows for this long, fed and in full light."),
        P::share("fullness", 1, "Of its stores.")}});
  lists.push_back(
      {"place.roof",
       "A level roof of slats, which casts shade and stops growth.",
       {place_at("Its middle, as [x, z].").required(),
        P::point("size", 0.1, 50, "As [x, z]. Left out, 3 m each way."),
        P::number("height", 2, 0.05, 100, "m",
                  "Above the ground at its middle, or higher if a body is in the way."),
        P::number("cover", 1, 0.05, 1, "", "The share of the sky that its slats hide.")}});
  const auto edge = [](std::string key) {
    return P::number(std::move(key), 0.4, 0.02, 10, "m", "");
  };
  std::vector<P> edges = {edge("width"), edge("thickness"), edge("length")};
  edges[0].meaning = "From side to side.";
  edges[1].meaning = "From top to bottom.";
  edges[2].meaning = "From back to front.";
  lists.push_back(
      {"place.box",
       "A loose, lifeless box. If its place is taken, it gets the nearest free one.",
       {P::text("name", "", "For pictures.").optional(), place_at("Where, as [x, z].").required(),
        edges[0], edges[1], edges[2],
        P::number("density", 1, 0.05, 20, "kg/m³", "Compare water.density."),
        P::number("height", 0, 0, 100, "m", "It starts this far above the ground or the water."),
        angle("heading", "From +z toward +x."), angle("tilt", "Raises its left side.")}});
  const auto number = [](std::string key) {
    return P::whole(std::move(key), 1, 1, 2000, "",
                    "Which part of that tissue, in the order in which they grew.");
  };
  lists.push_back(
      {"transplant",
       "Grafts a limb of one organism onto another, or elsewhere on itself.",
       {P::text("from", "", "The donor's name.").required(),
        P::text("limb", "", "The tissue of the part that is taken, with all that hangs from it.")
            .required(),
        number("limb_number"), P::text("to", "", "The host's name.").required(),
        P::text("onto", "", "The tissue of the part that takes it.").required(),
        number("onto_number"), face(), along()}});
}

void declare_hand_edits(std::vector<ListSchema>& lists) {
  lists.push_back({"graft",
                   "Moves a part, with all that hangs from it, onto another.",
                   {part("limb", "The id of the part that is taken."),
                    part("onto", "The id of the part that takes it."), face(), along()}});
  lists.push_back({"prune",
                   "Cuts a part off, with all that hangs from it.",
                   {part("part", "Its id. An organism dies with its first part.")}});
  lists.push_back(
      {"push",
       "Pushes a part for half a second.",
       {part("part", "Its id."),
        P::point(
            "velocity", -20, 20,
            "As [x, z] in m/s: what the push would add to its whole body's, if that were free.")
            .required(),
        P::number("lift", 0, -20, 20, "m/s", "The same, upward.")}});
  lists.push_back({"rewrite",
                   "Gives an organism another genome. Its parts keep their shapes, and take the "
                   "tissues of the same names.",
                   {part("part", "The id of any of its parts."), genome()}});
  lists.push_back(
      {std::string(remove_edit),
       "Takes whole bodies away.",
       {P::text("things", "",
                "A part of each, as in \"part 12, roof 40\". Those that are gone are skipped.")}});
}

}  // namespace

void declare_edits(Schema& schema) {
  declare_lists(schema.lists);
  declare_hand_edits(schema.hand_edits);
}

}  // namespace biotope::garden
