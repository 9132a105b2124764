// What the page's panels show of the open world. Ids travel as text, since they have 64 bits.
#include "core/parameters/value_parsing.hpp"
#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "lab/portraits/cards.hpp"
#include "lab/watching/species_list.hpp"
#include "web/engine/requests.hpp"

namespace biotope::web {
namespace {

constexpr std::size_t most_species = 30;

template <class Items, class Describe>
Json list_of(const Items& items, Describe describe) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(describe(item));
  return list;
}

Json parameter_json(const Parameter& parameter) {
  constexpr std::array types = {"flag", "whole", "number", "text", "choice", "point", "file"};
  return {{"key", parameter.key},
          {"type", types.at(static_cast<std::size_t>(parameter.type))},
          {"usual", typed_form(parameter.fallback)},
          {"least", parameter.least},
          {"most", parameter.most},
          {"unit", parameter.unit},
          {"meaning", parameter.meaning},
          {"choices", parameter.choices},
          {"isFixed", parameter.is_fixed}};
}

Json brush_json(const BrushTool& brush) {
  constexpr std::array modes = {"click", "spray", "stroke"};
  constexpr std::array subjects = {"nothing", "genome", "species"};
  return {{"name", brush.name},
          {"label", brush.label},
          {"hint", brush.hint},
          {"mode", modes.at(static_cast<std::size_t>(brush.mode))},
          {"subject", subjects.at(static_cast<std::size_t>(brush.subject))},
          {"spacing", brush.spacing()},
          {"options", list_of(brush.options, parameter_json)}};
}

Json builtin_genomes(const WorldKind& kind) {
  Json genomes = Json::array();
  for (const Builtin& builtin : builtins()) {
    if (builtin.world() != kind.name || !kind.names_a_genome(builtin.path)) continue;
    genomes.push_back(
        {{"name", builtin.name()}, {"text", builtin.bytes}, {"note", builtin.first_comment()}});
  }
  return genomes;
}

Json table_json(const InspectionTable& table) {
  const auto row_json = [](const InspectionTable::TableRow& row) -> Json {
    constexpr std::array tones = {"plain", "idle", "active", "added", "removed"};
    return {{"cells", row.cells},
            {"tone", row.is_greyed ? "idle" : tones.at(static_cast<std::size_t>(row.tone))}};
  };
  return {{"title", table.title},
          {"columns", table.columns},
          {"isCode", table.is_code},
          {"rows", list_of(table.rows, row_json)}};
}

Json inspection_json(const Inspection& it) {
  const auto gauge_json = [](const Gauge& gauge) -> Json {
    return {{"name", gauge.name}, {"share", gauge.share}, {"text", gauge.text}};
  };
  const auto fact_json = [](const Fact& fact) -> Json {
    return {{"name", fact.name}, {"value", fact.value}};
  };
  return {{"title", it.title},
          {"genome", std::to_string(it.genome)},
          {"species", it.species},
          {"gauges", list_of(it.gauges, gauge_json)},
          {"facts", list_of(it.facts, fact_json)},
          {"tables", list_of(it.tables, table_json)}};
}

}  // namespace

Json json_of(Point point) { return {{"x", point.x}, {"y", point.y}}; }

Json json_of(const Region& region) {
  return {{"left", region.left},
          {"bottom", region.bottom},
          {"right", region.right},
          {"top", region.top}};
}

std::string typed_form(const Value& value) {
  if (std::holds_alternative<std::monostate>(value)) return "";
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr ? *text : to_toml(value);
}

Json description_of(const WatchedWorld& watched) {
  const WorldKind& kind = watched.kind();
  const Extent extent = watched.world().inspector().extent();
  return {{"world", kind.name},
          {"name", watched.scenario().name},
          {"description", watched.scenario().description},
          {"seed", std::to_string(watched.loaded().identity.seed)},
          {"whole", json_of(extent.whole)},
          {"period", json_of(extent.period)},
          {"is3d", extent.is_3d},
          {"usualSpeed", kind.usual_speed},
          {"hasSpecies", !kind.brushes.empty() || !watched.world().inspector().species().empty()},
          {"hasPortraits", static_cast<bool>(kind.portray)},
          {"takesDrops", kind.takes_designs},
          {"colourings", kind.colourings},
          {"overlays", kind.overlays},
          {"charts", list_of(kind.charts, [](const Chart& chart) { return chart.title; })},
          {"parameters", list_of(kind.schema.parameters, parameter_json)},
          {"brushes", list_of(kind.brushes, brush_json)},
          {"genomes", builtin_genomes(kind)}};
}

Json status(const Json& /*none*/) {
  const WatchedWorld& watched = open_world().watched;
  const std::vector<Statistic> all = watched.world().statistics();
  const auto figure_json = [&](const std::string& name) -> Json {
    const auto found = std::ranges::find(all, name, &Statistic::name);
    return {{"name", name}, {"value", found == all.end() ? NAN : number_or_nan(found->value)}};
  };
  return {{"step", watched.world().step_count()},
          {"edits", watched.loaded().edits},
          {"entries", watched.history().chronicle.size()},
          {"ending", watched.world().ending().value_or("")},
          {"headline", list_of(watched.kind().headline, figure_json)}};
}

Json hash(const Json& /*none*/) {
  const World& world = open_world().world();
  return {{"step", world.step_count()}, {"hash", fmt::format("{:016x}", world.hash())}};
}

Json settings(const Json& /*none*/) {
  const Settings in_force = open_world().home().settings;
  Json values = Json::object();
  for (const Parameter& parameter : open_world().watched.kind().schema.parameters)
    values[parameter.key] = typed_form(in_force.value(parameter.key));
  return values;
}

Json inspect(const Json& /*none*/) {
  const std::optional<OrganismTracker>& tracker = open_world().watched.tracker();
  if (!tracker) return nullptr;
  const std::optional<Inspection> inspection = tracker->inspect(open_world().world());
  const auto& obituary = tracker->obituary();
  return {{"inspection", inspection ? inspection_json(*inspection) : Json()},
          {"death",
           obituary ? Json{{"step", obituary->step}, {"cause", obituary->death.cause}} : Json()}};
}

Json species(const Json& /*none*/) {
  const WatchedWorld& watched = open_world().watched;
  std::map<std::string, SpeciesHistory> histories = watched.history().chronicler.species();
  // Those died out before the world was opened, and nobody here knows when.
  std::erase_if(histories, [](const auto& it) { return it.second.peak == 0; });
  return list_of(list_species(watched.world(), histories, most_species),
                 [](const ListedSpecies& listed) -> Json {
                   const SpeciesSummary& it = listed.summary;
                   return {{"id", std::to_string(it.id)},
                           {"name", it.name},
                           {"nickname", it.nickname},
                           {"colour", it.colour.css()},
                           {"living", it.living},
                           {"age", listed.age},
                           {"diet", it.diet},
                           {"victims", it.victims},
                           {"remark", listed.remark()},
                           {"canBeFound", it.living > 0 && it.member.creature.id != 0},
                           {"genome", std::to_string(it.member.genome)}};
                 });
}

Json specimen(const Json& genome) {
  const OpenWorld& open = open_world();
  const World& world = open.world();
  const std::uint64_t id = std::stoull(genome.at("genome").get<std::string>());
  const std::string text = world.genealogy().genome_text(id);
  if (text.empty()) return nullptr;
  const RunIdentity& run = open.watched.loaded().identity;
  const FamilyTree tree = world.genealogy().ancestry_in_outline({&id, 1});
  const std::size_t place = place_in(tree, id);
  Json found = {
      {"world", run.world},
      {"home", print_scenario(open.home(), open.watched.kind().schema)},
      {"text", text},
      {"name", ""},
      {"rgb", nullptr},
      {"origin",
       place == no_parent ? "" : origin_in(run.scenario_name, run.seed, tree[place].origin_step)}};
  for (const SpeciesSummary& species : world.inspector().species()) {
    if (species.name != genome.at("species").get<std::string>()) continue;
    found["name"] = species.nickname.empty() ? species.name : species.nickname;
    found["nickname"] = species.nickname;
    found["rgb"] = species.colour.rgb();
  }
  return found;
}

Json chronicle(const Json& range) {
  const std::span entries(open_world().watched.history().chronicle);
  return list_of(
      entries.subspan(std::min(range.at("from").get<std::size_t>(), entries.size())),
      [](const ChronicleEntry& entry) -> Json {
        return {{"step", entry.step},
                {"text", entry.text},
                {"species", entry.species},
                {"colour", entry.colour.css()},
                {"isAFirst", open_world().world().chronicle_terms().trait(entry.kind) != nullptr}};
      });
}

Json chart(const Json& choice) {
  const WatchedWorld& watched = open_world().watched;
  const Chart& chosen = watched.kind().charts.at(choice.at("index"));
  const auto line_json = [&](const Chart::Series& series) -> Json {
    return {{"label", series.label},
            {"points", list_of(watched.history().statistics.points_of(chosen, series),
                               [](Point point) { return json_of(point); })}};
  };
  return {{"unit", chosen.unit + (chosen.style == Chart::Style::levels ? "" : " a step")},
          {"lines", list_of(chosen.series, line_json)}};
}

}  // namespace biotope::web
