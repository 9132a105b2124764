#pragma once

#include <QWidget>
#include <functional>

#include "ocean/design/design.hpp"

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace biotope::viewer {

/// The organelles and the wiring of one cell of a design.
class CellForm final : public QWidget {
 public:
  CellForm();

  void show_cell(const ocean::DesignedCell& cell, bool is_head);

  /// `continues` is true for all but the first value of one drag.
  std::function<void(const ocean::DesignedCell& cell, bool continues)> on_edited;

 private:
  struct PartRow {
    QCheckBox* box = nullptr;
    QSlider* slider = nullptr;
    QLabel* size = nullptr;
  };

  PartRow add_part(std::size_t part);
  QComboBox* make_urge(std::size_t rank);
  QComboBox* make_link();

  ocean::DesignedCell cell_;
  std::vector<PartRow> parts_;
  std::vector<QComboBox*> urges_;
  QComboBox* link_ = nullptr;
  bool is_mid_drag_ = false;
};

}  // namespace biotope::viewer
