#include "viewer/worlds/ocean/workshop/library_list.hpp"

#include <QFile>
#include <QListWidget>

#include "core/text/strings.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/icons.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/ocean/workshop/body_canvas.hpp"

namespace biotope::viewer {

LibraryList::LibraryList(WorldController& controller)
    : controller_(controller), list_(new QListWidget) {
  list_->setObjectName("library");
  list_->setIconSize(QSize(4, 4) * fontMetrics().height());
  list_->setWordWrap(true);
  list_->setResizeMode(QListView::Adjust);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setSpacing(2);
  auto* row = new QHBoxLayout;
  buttons_ = {
      add_button(row, "Open", "Opens a design here, and any other genome in the DNA panel.",
                 [this] { on_opened(chosen().card); }),
      add_button(row, "Release", "Releases ten into the sea.",
                 [this] { on_released(chosen().card); }),
      add_button(row, "Delete", "Deletes it from the library.", [this] { remove_the_chosen(); })};
  for (QPushButton* button : buttons_) button->setMinimumWidth(40);
  auto* column = add_layout<QVBoxLayout>(this);
  column->addWidget(list_, 1);
  column->addLayout(row);
  connect(list_, &QListWidget::doubleClicked, this, [this] { on_opened(chosen().card); });
  connect(list_, &QListWidget::currentRowChanged, this, [this](int place) {
    for (QPushButton* button : buttons_) button->setEnabled(place >= 0);
    if (place >= 0) buttons_.back()->setEnabled(!chosen().path.isEmpty());
  });
  connect(&controller, &WorldController::library_changed, this, &LibraryList::read_again);
}

LibraryEntry LibraryList::chosen() const { return entries_.at(list_->currentRow()); }

void LibraryList::read_again() {
  list_->setCurrentRow(-1);
  list_->clear();
  entries_ = library_of(controller_.kind());
  for (const Builtin& builtin : builtins()) {
    if (builtin.extension() != design_extension) continue;
    const std::string text(builtin.bytes);
    entries_.push_back(
        {"",
         {"ocean", text, builtin.name(), std::string(builtin.first_comment()), "Built in", text}});
  }
  for (const LibraryEntry& entry : entries_) add_row(entry);
  for (QPushButton* button : buttons_) button->setEnabled(false);
}

void LibraryList::add_row(const LibraryEntry& entry) {
  const CreatureCard& card = entry.card;
  const int side = qRound(2 * list_->iconSize().width() * devicePixelRatioF());
  QImage picture = entry.picture.isNull() ? QImage()
                                          : entry.picture.scaled(side, side, Qt::KeepAspectRatio,
                                                                 Qt::SmoothTransformation);
  std::string name = card.name;
  // One that is faulty keeps its place, and says why when it is opened.
  std::ignore = error_of([&] {
    if (card.design.empty()) return;
    const ocean::Design design = ocean::parse_design({card.name, card.design});
    name = design.species;
    if (picture.isNull()) picture = thumbnail_of(design, side);
  });
  QIcon icon = picture.isNull() ? dot_icon(theme::muted) : QIcon(QPixmap::fromImage(picture));
  if (!picture.isNull()) icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
  auto* row =
      new QListWidgetItem(icon, qt(excerpt(name)) + "\n" + qt(clipped(card.origin, 120)), list_);
  row->setToolTip(tool_tip(qt(clipped(card.notes, 600)) + " " + entry.path));
}

void LibraryList::remove_the_chosen() {
  const LibraryEntry entry = chosen();
  if (show_message(this, QMessageBox::Question, "Delete " + entry.path + " for good?",
                   QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
    return;
  if (QFile file(entry.path); !file.remove()) Q_EMIT controller_.report_error(file.errorString());
  read_again();
}

}  // namespace biotope::viewer
