#include "viewer/worlds/ocean/workshop/cell_form.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSlider>

#include "viewer/widgets/layout_helpers.hpp"

namespace biotope::viewer {
namespace {

using ocean::Quarry;
using ocean::Urge;

constexpr int quarries = ocean::quarry_words.size();

/// An urge's place in its menu, after the entry for none.
int index_of(Urge urge) {
  return 1 + (urge.is_toward ? 0 : quarries) + static_cast<int>(urge.quarry);
}
Urge urge_at(int index) { return {index <= quarries, static_cast<Quarry>((index - 1) % quarries)}; }

QGridLayout& grid_of(const QWidget& form) { return *qobject_cast<QGridLayout*>(form.layout()); }

}  // namespace

CellForm::CellForm() {
  auto* grid = add_layout<QGridLayout>(this);
  grid->setVerticalSpacing(3);
  grid->setColumnStretch(3, 1);
  for (std::size_t part = 0; part < ocean::design_parts.size(); ++part)
    parts_.push_back(add_part(part));

  auto* steering = new QHBoxLayout;
  for (std::size_t rank = 0; rank < ocean::most_urges; ++rank)
    steering->addWidget(urges_.emplace_back(make_urge(rank)), 1);
  int row = grid->rowCount();
  grid->addWidget(new QLabel("Steer"), row, 0);
  grid->addLayout(steering, row, 1, 1, 3);
  grid->addWidget(new QLabel("Its link is"), ++row, 0);
  grid->addWidget(link_ = make_link(), row, 1, 1, 3);
}

CellForm::PartRow CellForm::add_part(std::size_t part) {
  const ocean::DesignPart& kind = ocean::design_parts.at(part);
  const PartRow row = {new QCheckBox(kind.name), new QSlider(Qt::Horizontal), new QLabel};
  row.slider->setObjectName(QString("size of ") + kind.name);
  row.slider->setToolTip("Its size");
  row.slider->setRange(1, qRound(kind.largest_size / ocean::smallest_part_size));
  row.slider->setPageStep(2);
  row.slider->setFixedWidth(12 * fontMetrics().horizontalAdvance('0'));
  row.size->setFixedWidth(fontMetrics().horizontalAdvance("×00.00"));
  QGridLayout& grid = grid_of(*this);
  const auto line = static_cast<int>(part);
  grid.addWidget(row.box, line, 0);
  grid.addWidget(row.slider, line, 1);
  grid.addWidget(row.size, line, 2);
  grid.addWidget(note_label(kind.meaning), line, 3);
  connect(row.box, &QCheckBox::clicked, this, [this, part, &kind](bool is_on) {
    cell_.sizes.at(part) = is_on ? kind.usual_size : 0;
    on_edited(cell_, false);
  });
  connect(row.slider, &QSlider::sliderReleased, this, [this] { is_mid_drag_ = false; });
  connect(row.slider, &QSlider::valueChanged, this, [this, part, row](int notch) {
    cell_.sizes.at(part) = notch * ocean::smallest_part_size;
    on_edited(cell_, std::exchange(is_mid_drag_, row.slider->isSliderDown()));
  });
  return row;
}

QComboBox* CellForm::make_urge(std::size_t rank) {
  auto* menu = new QComboBox;
  menu->setObjectName(QString("steer %1").arg(rank + 1));
  menu->setToolTip(tool_tip(
      "The cell grows a sense for each choice, and obeys the first that finds anything. Nerves "
      "pass "
      "its course on to the flagella of the cells that grow from it. Food is whatever this cell "
      "eats, and a threat is any stranger."));
  menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  menu->setMaxVisibleItems(2 * quarries + 1);
  menu->addItem("or else…");
  for (int index = 1; index <= 2 * quarries; ++index)
    menu->addItem((rank == 0 ? "" : "else ") + qt(to_text(urge_at(index))));
  connect(menu, &QComboBox::activated, this, [this] {
    cell_.urges.clear();
    for (const QComboBox* each : urges_) {
      if (each->currentIndex() > 0) cell_.urges.push_back(urge_at(each->currentIndex()));
    }
    on_edited(cell_, false);
  });
  return menu;
}

QComboBox* CellForm::make_link() {
  auto* menu = new QComboBox;
  menu->setObjectName("link");
  menu->setToolTip(
      tool_tip("A muscle pushes the body toward the cell that it holds. It passes on no course."));
  menu->addItems({"a rod, with a nerve if one is needed", "a muscle that always works"});
  for (const char* quarry : ocean::quarry_words)
    menu->addItem(QString("a muscle that works near ") + quarry);
  connect(menu, &QComboBox::activated, this, [this](int index) {
    cell_.muscle.reset();
    if (index > 0) cell_.muscle.emplace();
    if (index > 1) cell_.muscle->trigger = static_cast<Quarry>(index - 2);
    on_edited(cell_, false);
  });
  return menu;
}

void CellForm::show_cell(const ocean::DesignedCell& cell, bool is_head) {
  cell_ = cell;
  for (std::size_t part = 0; const PartRow& row : parts_) {
    const double size = cell.sizes.at(part++);
    const QSignalBlocker quiet(row.slider);
    row.box->setChecked(size > 0);
    row.slider->setEnabled(size > 0);
    row.slider->setValue(qRound(size / ocean::smallest_part_size));
    row.size->setText(size > 0 ? "×" + QString::number(size) : "");
  }
  urges_.front()->setItemText(0, is_head || cell.muscle ? "nowhere" : "as its parent does");
  for (std::size_t rank = 0; rank < urges_.size(); ++rank) {
    urges_[rank]->setCurrentIndex(rank < cell.urges.size() ? index_of(cell.urges[rank]) : 0);
    urges_[rank]->setEnabled(rank <= cell.urges.size());
  }
  link_->setEnabled(!is_head);
  link_->setItemText(
      0, is_head ? "none: nothing holds the head" : "a rod, with a nerve if one is needed");
  link_->setCurrentIndex(!cell.muscle            ? 0
                         : !cell.muscle->trigger ? 1
                                                 : 2 + static_cast<int>(*cell.muscle->trigger));
}

}  // namespace biotope::viewer
