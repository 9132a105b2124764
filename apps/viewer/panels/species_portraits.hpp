#pragma once

#include <QElapsedTimer>
#include <QIcon>
#include <map>

#include "viewer/world_controller.hpp"

namespace biotope::viewer {

/// A small picture of each species, drawn one at a time in the background.
class SpeciesPortraits : public QObject {
 public:
  SpeciesPortraits(WorldController& controller, int side, std::function<void()> on_drawn);

  /// A disc of its colour, until it has been drawn.
  [[nodiscard]] QIcon icon_of(const SpeciesSummary& species) const;
  /// Starts on the first of these that has no picture or an outdated one, unless it is busy.
  void draw_next(const std::vector<SpeciesSummary>& in_sight);

 private:
  struct Thumbnail {
    QIcon icon;
    std::uint64_t genome = 0;
    QElapsedTimer since_begun;
  };

  void draw(const SpeciesSummary& species, const Scenario& home, const std::string& genome);
  void finish(const std::string& name, const QImage& image);

  WorldController& controller_;
  int side_;
  std::function<void()> on_drawn_;
  std::map<std::string, Thumbnail> thumbnails_;  ///< By name.
  bool is_busy_ = false;
};

}  // namespace biotope::viewer
