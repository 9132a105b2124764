#pragma once

#include "lab/watching/releasing.hpp"
#include "ocean/catalogue/catalogue.hpp"
#include "viewer/panels/live_panel.hpp"

namespace biotope::viewer {

/// The open sea's laws and organelles, as they stand. It is never seen.
class SeaConditions final : public LivePanel {
 public:
  explicit SeaConditions(WorldController& controller);

  [[nodiscard]] const ocean::Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Empty water with those laws and organelles.
  [[nodiscard]] Scenario scenario() const;
  /// Has an entry of [[founders]] fed for as long as its genome takes to grow whole.
  [[nodiscard]] Edit fed_until_whole(Edit founders) const;
  /// Of ten founders, around a place or anywhere.
  void release(const Attachment& genome, std::optional<Point> at) const;

  std::function<void()> on_new_organelles;

 private:
  Question question() override;

  ocean::Catalogue catalogue_ = ocean::standard_catalogue();
  Settings settings_;
  mutable FounderFeeder feeder_;
};

}  // namespace biotope::viewer
