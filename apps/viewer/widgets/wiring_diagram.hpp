#pragma once

#include <QWidget>

#include "core/world/portrait.hpp"

namespace biotope::viewer {

/// Inputs on the left, outputs on the right, and an arrow for each wire.
class WiringDiagram : public QWidget {
 public:
  WiringDiagram();

  [[nodiscard]] const std::vector<PortraitWire>& wires() const { return wires_; }
  void show_wires(std::vector<PortraitWire> wires);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  [[nodiscard]] int row_height() const { return fontMetrics().height() + 10; }
  [[nodiscard]] QRectF box_of(const std::string& name, bool is_output) const;

  std::vector<PortraitWire> wires_;
  std::array<std::vector<std::string>, 2> columns_;
};

}  // namespace biotope::viewer
