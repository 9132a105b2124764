#pragma once

#include <biotope/model.hpp>
#include <biotope/table.hpp>

#include "core/world/scheduled_world.hpp"

namespace biotope::library {

/// A user's kind of world, once it has been checked.
struct CheckedModelKind {
  api::ModelKind kind;
  Schema schema;
};

/// A user's `Model`, as the laboratory sees it. The plan outlives it.
class ModelWorld final : public ScheduledWorld, public WorldInspector {
 public:
  ModelWorld(const CheckedModelKind& plan, const Scenario& scenario, std::uint64_t seed,
             const Engine& engine);
  ModelWorld(const CheckedModelKind& plan, const Scenario& scenario, const StateReader& state,
             const Engine& engine);

  void step() override;
  [[nodiscard]] std::uint64_t step_count() const override { return step_; }
  [[nodiscard]] std::optional<std::string> ending() const override;
  [[nodiscard]] std::vector<Statistic> statistics() const override;
  [[nodiscard]] Scene scene(const SceneRequest& request) const override;
  [[nodiscard]] const WorldInspector& inspector() const override { return *this; }
  [[nodiscard]] Extent extent() const override;
  [[nodiscard]] DataTable table(std::string_view name) const override;
  void save(StateWriter& writer) const override;
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return timer_.times(); }

 private:
  /// Exactly those that its kind declares.
  [[nodiscard]] api::Tables tables() const;
  void take_edit(const Edit& edit) override;
  void take_settings(const Settings& /*changed*/) override {}
  void require_a_whole_step() const;
  void take_events();
  void adopt(std::unique_ptr<api::Model> model);
  [[nodiscard]] api::Drawing drawing() const;
  [[nodiscard]] api::Context::Inside at(std::uint64_t step) const;
  /// For a model that breaks what its kind promised.
  [[nodiscard]] std::logic_error contract_error(std::string_view what) const;

  const api::ModelKind& kind_;
  Engine engine_;
  std::uint64_t seed_;
  std::uint64_t step_ = 0;
  bool is_mid_step_ = false;
  PhaseTimer timer_{"step"};
  std::unique_ptr<api::Model> model_;
};

// model_state.cpp: a user's table among a world's saved columns.
void save_table(const std::string& name, const api::Table& table, StateWriter& writer);
/// Throws `InputError`.
api::Table load_table(const std::string& name, const StateReader& reader);

}  // namespace biotope::library
