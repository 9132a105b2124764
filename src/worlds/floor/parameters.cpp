#include <fmt/format.h>

#include "core/parameters/bindings.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "floor/brief/brief.hpp"
#include "floor/genome/mutation.hpp"
#include "floor/outline/dxf_import.hpp"
#include "floor/parameters.hpp"

namespace biotope::floors {
namespace {

using P = Parameter;

P rule(std::string key, bool fallback, std::string meaning) {
  return P::flag(std::move(key), fallback, std::move(meaning)).fixed();
}

ParameterBindings model_keys(FloorLaws& laws) {
  std::vector<std::string> units = dxf_unit_names();
  units.insert(units.begin(), "file");
  return {
      {P::number("outline.width", 36, 0, furthest, "m",
                 "Of the rectangle, or of the whole picture.")
           .fixed()},
      {P::number("outline.height", 13.5, 0, furthest, "m", "Of the rectangle.").fixed()},
      {P::file("outline.map", ".png",
               "A picture whose dark part is the floor. It outranks [[corners]].")
           .fixed()},
      {P::file("outline.dxf", ".dxf",
               "A drawing of the outline, with any courtyards inside it. It outranks [[corners]] "
               "and outline.map.")
           .fixed()},
      {P::text("outline.layer", "",
               "The drawing's layer that holds the outline. Left out, all count.")
           .fixed()},
      {P::choice("outline.units", units, "Those of the drawing. With \"file\", it must state them.")
           .fixed()},
      {P::number("outline.cell", 1.5, 0.1, 100, "m", "The side of a cell.").fixed()},
      {P::point("outline.entrance", -furthest, furthest,
                "The front door is in the nearest outer wall. Left out, halfway up on the left.")
           .fixed()},
      {P::whole("cells.signals", 4, 2, most_signals, "", "How many each cell carries.").fixed(),
       &laws.signals},
      {P::whole("cells.ticks", 8, 1, 200, "", "How long a trial runs."), &laws.ticks},
      {rule("cells.wings", true,
            "A signal mixes its own value with its neighbours' along and across the wing, by "
            "evolved "
            "weights. Otherwise it is the mean of the four neighbours."),
       &laws.knows_wings},
      {rule("cells.edges", true,
            "The outside and the entrance hold evolved signals, and production changes with the "
            "distance from outside."),
       &laws.feels_edges},
      {rule("cells.every_signal", false,
            "A change of type needs a threshold met on every signal, and not on just one."),
       &laws.tests_every_signal},
      {P::flag(
           "chambers.one_corridor", true,
           "Corridors ignore signs, the entrance joins the nearest, and the rest become rooms."),
       &laws.joins_corridors},
      {P::flag("chambers.no_slivers", true, "A room that is too small or thin joins a neighbour."),
       &laws.joins_slivers},
      {P::whole("room.least", 6, 1, 2500, "cells", "The least area of a valid room."),
       &laws.least_room},
      {P::whole("room.most", 30, 1, 2500, "cells", "The greatest area of a valid room."),
       &laws.greatest_room},
      {P::whole("room.width", 2, 1, 50, "cells", "The least width of its bounding box."),
       &laws.least_width},
      {P::number("room.aspect", 3, 1, 50, "", "Its length over its width, at most."),
       &laws.greatest_aspect},
      {P::share("room.fill", 0.5, "The least share of its bounding box that it fills."),
       &laws.least_fill},
      {P::share("corridor.most", 0.25, "A valid corridor covers at most this share of the floor."),
       &laws.greatest_corridor},
      {P::whole("score.fill_power", 3, 0, 10, "",
                "A valid room earns its area times this power of its fill."),
       &laws.fill_power},
      {P::share("score.on_corridor", 1, "Times this, if it touches a valid corridor."),
       &laws.on_the_corridor},
      {P::share("score.through_room", 0.3, "Times this, if it touches only a room that does."),
       &laws.through_a_room},
      {P::share("score.cut_off", 0.05, "Times this otherwise."), &laws.cut_off},
      {P::number("score.corridor", 0.5, 0, 100, "cells",
                 "Earned for each valid room on a valid corridor."),
       &laws.corridor_bonus},
      {P::number("score.hall", 5, 0, 100, "cells",
                 "The sum is divided by the floor's area, plus this for each square of four "
                 "corridor cells."),
       &laws.hall_penalty},
  };
}

ParameterBindings search_keys(FloorLaws& laws) {
  search::Strategy& it = laws.strategy;
  return {
      {P::choice("search.method", {"racing", "classic", "random"},
                 "racing: rivals face the same floors, and the hopeless drop out early. classic: "
                 "each has a mean over its own. random: the same, with no parents.")
           .fixed()},
      {P::whole("search.trials", 3'000'000, 1000, 1e15, "",
                "The search ends before it exceeds these."),
       &it.budget},
      {P::share("search.new", 0.1, "The share of newcomers that have no parent."), &it.new_share},
      {P::flag("search.near_identity", true,
               "A new genome's matrices start near the identity matrix, so each signal at first "
               "keeps its value. Otherwise they are random."),
       &laws.starts_near_identity},
      {P::flag("search.probe", true,
               "Trials show where a newcomer's thresholds and first two signals should lie. "
               "Otherwise they are drawn blindly."),
       &laws.probes},
      {P::whole("mutation.genes", 8, 1, 1000, "", "A mutation changes up to this many."),
       &laws.most_mutations},
      {P::number("mutation.least", 0.02, 1e-4, 4, "",
                 "A mutation's size is drawn log-uniformly from this to mutation.most."),
       &laws.least_step},
      {P::number("mutation.most", 0.4, 1e-4, 4, "", "The greatest size of a mutation."),
       &laws.greatest_step},
      {P::whole("racing.tribes", 16, 1, 256, "", "Populations at the start.").fixed(), &it.tribes},
      {P::number("racing.sifting", 0.5, 0.01, 1, "",
                 "The tribes are halved at even intervals, so that one is left when this share of "
                 "search.trials is used."),
       &it.sifting},
      {P::whole("racing.newcomers", 64, 1, 4096, "", "In a generation, over all the tribes."),
       &it.newcomers},
      {P::whole("racing.heats", 32, 1, 1024, "trials",
                "The closest rivals get this many in a generation."),
       &it.heats},
      {P::number("racing.doubt", 0.5, 0, 10, "",
                 "A rival drops out when it is this many standard errors short of a place."),
       &it.doubt},
      {P::whole("classic.population", 20, 2, 1000, "",
                "The worse half is replaced in each generation."),
       &it.population},
      {P::whole("classic.tries", 10, 1, 1000, "trials", "For each newcomer."), &it.tries},
      {P::whole("classic.retest_every", 30, 1, 1e6, "generations", "Everyone is scored anew."),
       &it.retest_every},
      {P::whole("classic.retest_factor", 3, 1, 10, "",
                "A retest takes this many times the trials."),
       &it.retest_factor},
      {P::whole("fresh.floors", 256, 2, 100'000, "",
                "Unseen starting floors behind `fresh_score`."),
       &laws.fresh_floors},
      {P::whole("fresh.plans", 20, 2, 1000, "",
                "The statistics of plans use this many unseen floors."),
       &laws.fresh_plans},
      {P::whole("plan.floor", 1, 1, 1e6, "", "Which unseen starting floor is drawn and exported."),
       &laws.shown_floor},
      {P::flag("plan.tidy", true,
               "After the search, oversized rooms are halved and walls straightened."),
       &laws.tidies},
      {P::whole("plan.sample_every", 500, 1, 1e9, "newcomers", "The window shows one in so many."),
       &laws.sample_every},
  };
}

}  // namespace

const Schema& schema() {
  static const Schema whole = [] {
    Schema made;
    FloorLaws unused;
    declare(model_keys(unused), made);
    declare(search_keys(unused), made);
    made.lists = {{"corners",
                   "The outline as a polygon, in order, in place of the rectangle.",
                   {P::point("at", -furthest, furthest, "In metres.").required()},
                   10'000},
                  {"founders",
                   "Individuals to start from, as the export `genomes` writes them.",
                   {P::text("genes", "", "Its numbers.").required()},
                   1000}};
    declare_brief(made);
    declare_events(made, {});
    return made;
  }();
  return whole;
}

void refuse_after_the_start(const Edit& edit) {
  throw InputError(
      fmt::format("[[{}]] cannot be added to a search that has begun.", excerpt(edit.list)));
}

FloorLaws read_laws(const Settings& settings) {
  FloorLaws laws;
  fill_in(model_keys(laws), settings);
  fill_in(search_keys(laws), settings);
  const std::string& method = settings.text("search.method");
  if (method != "racing")
    laws.strategy.method = method == "classic" ? search::Method::classic : search::Method::random;
  laws.strategy.birth_cost = laws.probes ? most_probes : 0;
  if (laws.least_room > laws.greatest_room) {
    const bool most_was_set = settings.origin("room.most").file == override_origin ||
                              settings.origin("room.least").line == 0;
    throw InputError(settings.origin(most_was_set ? "room.most" : "room.least"),
                     fmt::format("room.least is {}, but room.most is only {}.", laws.least_room,
                                 laws.greatest_room));
  }
  return laws;
}

}  // namespace biotope::floors
