#pragma once

#include <biotope/model.hpp>

#include "core/scheduled_world.hpp"

namespace biotope::library {

/// A user's kind of world, once it has been checked.
struct ModelPlan {
  api::ModelKind kind;
  Schema schema;
};

/// A user's `Model`, as the laboratory sees it. The plan outlives it.
class ModelWorld final : public ScheduledWorld {
 public:
  ModelWorld(const ModelPlan& plan, const Scenario& scenario, std::uint64_t seed,
             const Engine& engine);
  ModelWorld(const ModelPlan& plan, const Scenario& scenario, const StateReader& state,
             const Engine& engine);

  void step() override;
  [[nodiscard]] std::uint64_t step_count() const override { return step_; }
  [[nodiscard]] std::optional<std::string> ending() const override;
  [[nodiscard]] std::vector<Statistic> statistics() const override;
  [[nodiscard]] Scene scene(const SceneRequest& request) const override;
  [[nodiscard]] Extent extent() const override;
  [[nodiscard]] std::vector<Fact> describe(Point /*at*/) const override { return {}; }
  void write_export(std::string_view what, std::ostream& out) const override;
  void save(StateWriter& writer) const override;
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return {{"step", seconds_}}; }

  /// Exactly those that its kind declares.
  [[nodiscard]] api::Tables tables() const;

 private:
  void take_edit(const Edit& edit) override;
  void take_settings(const Settings& /*changed*/) override {}
  void require_a_whole_step() const;
  void take_events();
  void adopt(std::unique_ptr<api::Model> model);
  [[nodiscard]] api::Drawing drawing() const;
  [[nodiscard]] api::Context::Inside at(std::uint64_t step) const;
  /// For a model that breaks what its kind promised.
  [[nodiscard]] std::logic_error breach(std::string_view what) const;

  const api::ModelKind& kind_;
  Engine engine_;
  std::uint64_t seed_;
  std::uint64_t step_ = 0;
  bool is_mid_step_ = false;
  double seconds_ = 0;
  std::unique_ptr<api::Model> model_;
};

}  // namespace biotope::library
