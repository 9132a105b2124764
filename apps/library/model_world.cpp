#include "model_world.hpp"

#include <algorithm>
#include <cmath>

#include "conversions.hpp"
#include "core/maths/random_stream.hpp"
#include "core/state/saved_settings.hpp"

namespace biotope::api {

struct Context::Inside {
  const Settings& settings;
  std::uint64_t seed = 0;
  std::uint64_t step = 0;
};

std::uint64_t Context::step() const { return inside_.step; }
std::uint64_t Context::seed() const { return inside_.seed; }
double Context::random(std::uint64_t id, std::uint32_t purpose) const {
  return RandomStream(inside_.seed, inside_.step, purpose, id).unit();
}
bool Context::flag(std::string_view key) const { return inside_.settings.flag(key); }
std::int64_t Context::whole(std::string_view key) const { return inside_.settings.whole(key); }
double Context::number(std::string_view key) const { return inside_.settings.number(key); }

}  // namespace biotope::api

namespace biotope::library {
namespace {

Engine engine_for_a_model(const Engine& wanted, std::string_view world) {
  Engine engine = plain_engine(wanted, world);
  engine.threads = 1;
  return engine;
}

}  // namespace

ModelWorld::ModelWorld(const CheckedModelKind& plan, const Scenario& scenario, std::uint64_t seed,
                       const Engine& engine)
    : ScheduledWorld(plan.schema, scenario, scenario.settings),
      kind_(plan.kind),
      engine_(engine_for_a_model(engine, kind_.name)),
      seed_(seed) {
  adopt(with_internal_errors([&] { return kind_.create(api::Context(at(0))); }));
  take_events();
}

ModelWorld::ModelWorld(const CheckedModelKind& plan, const Scenario& scenario,
                       const StateReader& state, const Engine& engine)
    : ScheduledWorld(plan.schema, scenario, load_settings(plan.schema, scenario.settings, state)),
      kind_(plan.kind),
      engine_(engine_for_a_model(engine, kind_.name)),
      seed_(state.get_one<std::uint64_t>("seed")),
      step_(state.get_one<std::uint64_t>("step")) {
  api::Tables saved;
  for (const std::string& name : kind_.tables) saved[name] = load_table(name, state);
  adopt(with_internal_errors([&] { return kind_.restore(api::Context(at(step_)), saved); }));
}

void ModelWorld::step() {
  timer_.start_step();
  // Not `with_internal_errors`: the runner would take the half-made step to be undone, and save it.
  require_a_whole_step();
  is_mid_step_ = true;
  model_->step(api::Context(at(step_ + 1)));
  is_mid_step_ = false;
  ++step_;
  take_events();
  timer_.end_phase("step");
}

std::optional<std::string> ModelWorld::ending() const {
  return awaits_events() ? std::nullopt : model_->ending();
}

std::vector<Statistic> ModelWorld::statistics() const {
  const std::vector<api::Value> values = model_->statistics(api::Context(at(step_)));
  if (values.size() != kind_.statistics.size()) {
    throw contract_error(fmt::format("gives {} statistics, and declares {}", values.size(),
                                     kind_.statistics.size()));
  }
  std::vector<Statistic> all(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    all[i].name = kind_.statistics[i];
    if (const auto* whole = std::get_if<std::int64_t>(&values[i])) {
      all[i].value = *whole;
    } else if (const auto* number = std::get_if<double>(&values[i])) {
      // Neither JSON nor a chart can hold the others.
      if (std::isfinite(*number)) all[i].value = *number;
    } else if (!std::holds_alternative<std::monostate>(values[i])) {
      throw contract_error(fmt::format("gives a statistic '{}' that is no number", all[i].name));
    }
  }
  return all;
}

Scene ModelWorld::scene(const SceneRequest& request) const {
  const api::Drawing drawn = drawing();
  Scene scene;
  scene.bounds = {0, 0, drawn.width, drawn.height};
  scene.view = request.view(scene.bounds);
  scene.background = Colour::hex(drawn.background);
  std::vector<Disc>& discs = scene.layers.emplace_back().discs;
  discs.reserve(drawn.discs.size());
  for (const api::Disc& disc : drawn.discs) {
    discs.push_back({{static_cast<float>(disc.x), static_cast<float>(disc.y)},
                     static_cast<float>(disc.radius),
                     Colour::hex(disc.colour)});
  }
  return scene;
}

Extent ModelWorld::extent() const {
  const api::Drawing drawn = drawing();
  return {{0, 0, drawn.width, drawn.height}, {}};
}

DataTable ModelWorld::table(std::string_view name) const {
  const api::Tables saved = tables();
  DataTable columns;
  for (const api::Column& column : saved.at(std::string(name)).columns()) {
    const auto copy = [&](const auto& rows) {
      return data_column(column.name, rows, std::identity());
    };
    columns.push_back(std::visit(copy, column.values));
  }
  return columns;
}

void ModelWorld::save(StateWriter& writer) const {
  require_a_whole_step();
  save_schedule(writer);
  writer.put_one("seed", seed_);
  writer.put_one("step", step_);
  for (const auto& [name, saved] : tables()) save_table(name, saved, writer);
}

api::Tables ModelWorld::tables() const {
  api::Tables saved = model_->save();
  const auto is_saved = [&](const std::string& name) { return saved.contains(name); };
  if (saved.size() != kind_.tables.size() || !std::ranges::all_of(kind_.tables, is_saved))
    throw contract_error(
        fmt::format("must save just the tables it declares: {}", joined(kind_.tables)));
  return saved;
}

void ModelWorld::take_edit(const Edit& edit) {
  throw InputError(fmt::format("[[{}]] is no edit of the world '{}'.", edit.list, kind_.name));
}

void ModelWorld::require_a_whole_step() const {
  if (is_mid_step_)
    throw contract_error("failed within a step, so it can neither go on nor be saved");
}

void ModelWorld::take_events() {
  // They can only set keys, to values that were checked with the scenario, so none is refused.
  std::vector<std::string> refusals;
  run_events(refusals);
}

void ModelWorld::adopt(std::unique_ptr<api::Model> model) {
  if (!model) throw contract_error("made no model");
  model_ = std::move(model);
}

api::Drawing ModelWorld::drawing() const {
  api::Drawing drawn = model_->draw(api::Context(at(step_)));
  const auto is_a_length = [](double side) { return side > 0 && std::isfinite(side); };
  if (!is_a_length(drawn.width) || !is_a_length(drawn.height))
    throw contract_error(fmt::format("draws an area of {} by {}", drawn.width, drawn.height));
  return drawn;
}

api::Context::Inside ModelWorld::at(std::uint64_t step) const { return {*settings(), seed_, step}; }

std::logic_error ModelWorld::contract_error(std::string_view what) const {
  return std::logic_error(fmt::format("the world '{}' {}.", kind_.name, what));
}

}  // namespace biotope::library
