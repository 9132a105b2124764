// Stepping and editing the open world.
#include "core/parameters/value_parsing.hpp"
#include "core/platform/stopwatch.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "web/engine/requests.hpp"

namespace biotope::web {
namespace {

/// The page sends what was typed, and the engine reads it as it reads a scenario's keys.
Value typed_value(const Parameter& parameter, const Json& typed) {
  return checked_value(parameter, typed.get<std::string>(), parameter.key, {});
}

Attachment genome_from(const Json& genome) { return {genome.at("name"), genome.at("text")}; }

/// Returns the text that would make the same edits.
Json apply_all(const std::vector<Edit>& edits) {
  OpenWorld& open = open_world();
  std::string text;
  for (const Edit& edit : edits) {
    if (edit.list == parameter_edit) open.feeder.forget();
    open.watched.edit(edit);
    text += print_edit(edit);
  }
  return {{"step", open.world().step_count()}, {"text", text}};
}

/// Under the name that the user knows it by, and fed until it is whole.
Edit ready_to_release(Edit founders, const Json& genome) {
  OpenWorld& open = open_world();
  const WorldKind& kind = open.watched.kind();
  if (const std::string nickname = genome.value("nickname", "");
      !nickname.empty() && kind.takes_designs)
    founders.values.set("species", clipped(excerpt(nickname), 20) + " (released)");
  open.feeder.feed(founders.values, founders.files, kind, open.home());
  return founders;
}

}  // namespace

Json step(const Json& limits) {
  OpenWorld& open = open_world();
  const Stopwatch watch;
  const auto most = limits.at("steps").get<std::uint64_t>();
  const double seconds = limits.at("seconds");
  std::uint64_t taken = 0;
  for (; taken < most && !open.world().ending() && (taken == 0 || watch.seconds() < seconds);
       ++taken) {
    open.watched.step();
    open.framer.observe(open.world());
  }
  return {{"taken", taken}, {"hasEnded", open.world().ending().has_value()}};
}

Json edit(const Json& toml) {
  return apply_all(parse_edits(toml.at("text").get<std::string>(), open_world().watched.kind()));
}

Json set(const Json& assignment) {
  const std::string key = assignment.at("key");
  const std::vector<Parameter>& all = open_world().watched.kind().schema.parameters;
  const auto parameter = std::ranges::find(all, key, &Parameter::key);
  if (parameter == all.end()) throw InputError(fmt::format("there is no key '{}'.", excerpt(key)));
  const Value value = typed_value(*parameter, assignment.at("value"));
  Json edited = apply_all({{std::string(parameter_edit), Settings().set(key, value), {}}});
  open_world().keys_set_by_hand[key] = value;
  return edited;
}

Json dab(const Json& stroke) {
  const OpenWorld& open = open_world();
  const BrushTool& brush = open.watched.kind().brushes.at(stroke.at("brush"));
  const std::optional<Point> from = ground_at(stroke.at("from"));
  const std::optional<Point> to = ground_at(stroke.at("to"));
  if (!from || !to) throw InputError("that is not on the ground.");
  Settings options(brush.options);
  for (const Parameter& option : brush.options)
    options.set(option.key, typed_value(option, stroke.at("options").at(option.key)));
  std::vector<Edit> edits = brush.edits_of(
      {*from, *to, options, open.world().inspector().extent(), stroke.value("species", "")});
  if (brush.subject == BrushTool::Subject::genome) {
    const Json& genome = stroke.at("genome");
    edits.front() = ready_to_release(carrying(edits.front(), genome_from(genome)), genome);
  }
  return apply_all(edits);
}

Json release(const Json& founders) {
  const World& world = open_world().world();
  const Json& genome = founders.at("genome");
  Json edited = apply_all({ready_to_release(
      release_of_ten(genome_from(genome), ground_at(founders.at("at")), world.inspector().extent()),
      genome)});
  // At once, while one of them is still the newest.
  const std::vector<Birth> living = world.inspector().born_after(0);
  if (!living.empty()) open_world().choose(living.back().child);
  return edited;
}

}  // namespace biotope::web
