#include "viewer/window/start_page.hpp"

#include <QCollator>
#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>

#include "core/scenario/scenario_file.hpp"
#include "store/folder/run_folder.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/window/gallery_card.hpp"
#include "viewer/window/user_folders.hpp"

namespace biotope::viewer {
namespace {

void add_heading(QVBoxLayout& column, const QString& text) {
  auto* heading = new QLabel(text);
  heading->setTextFormat(Qt::PlainText);
  heading->setFont(bold(heading->font(), 1.3));
  column.addSpacing(12);
  column.addWidget(heading);
}

CardGrid& add_card_grid(QVBoxLayout& column, const QString& heading) {
  add_heading(column, heading);
  auto* grid = new CardGrid;
  column.addWidget(grid);
  return *grid;
}

QString step_and_time(std::uint64_t step, const std::string& file) {
  return QString("Step %1, on %2")
      .arg(with_commas(step), QFileInfo(qt(file)).lastModified().toString("d MMM yyyy 'at' HH:mm"));
}

/// As in "mutation.rate=0.1/seed-2", with numbers in their order.
QStringList runs_of_a_sweep(const QDir& runs) {
  QStringList found;
  for (const QString& combination : runs.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
    for (const QString& seed : QDir(runs.filePath(combination)).entryList({"seed-*"}, QDir::Dirs))
      found << combination + '/' + seed;
  }
  QCollator order{QLocale(QLocale::English)};
  order.setNumericMode(true);
  std::ranges::sort(found, order);
  return found;
}

}  // namespace

StartPage::StartPage(std::span<const WorldKind> kinds, AutosaveFolder autosave)
    : kinds_(kinds), autosave_(std::move(autosave)) {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // Or its coming and going could loop.
}

void StartPage::rebuild(const QString& open_world, const QString& sweep) {
  open_world_ = open_world;
  sweep_ = sweep;
  if (QWidget* old = takeWidget()) old->deleteLater();
  auto* page = new QWidget;
  auto* column = add_layout<QVBoxLayout>(page, {28, 18, 28, 28});
  add_head(*column);
  if (!sweep_.isEmpty()) add_sweep(*column);
  add_unsaved_runs(*column);
  add_recent_runs(*column);
  add_builtins(*column);
  column->addStretch();
  setWidget(page);
}

void StartPage::add_head(QVBoxLayout& column) {
  auto* title = new QLabel("Biotope");
  title->setFont(bold(font(), 2.2));
  auto* row = new QHBoxLayout;
  row->setSpacing(14);
  row->addWidget(title);
  row->addWidget(note_label("Choose a world to grow, watch and shape."), 1);
  if (!open_world_.isEmpty()) {
    add_button(row, "Back to " + QString(open_world_).replace('&', "&&"), "",
               [this] { Q_EMIT went_back(); });
  }
  add_button(row, "Open a file…", "", [this] { Q_EMIT browsed(); });
  column.addLayout(row);
}

void StartPage::add_sweep(QVBoxLayout& column) {
  const QDir sweep(sweep_);
  const QDir runs(sweep.filePath("runs"));
  add_heading(column, "The sweep " + QDir(sweep.canonicalPath()).dirName());
  auto* list = new QListWidget;
  list->setObjectName("sweep");
  list->setUniformItemSizes(true);
  list->addItems(runs_of_a_sweep(runs));
  list->setFixedHeight(std::clamp(list->count() + 1, 3, 14) * (fontMetrics().height() + 4));
  connect(list, &QListWidget::itemActivated, this,
          [this, runs](const QListWidgetItem* run) { Q_EMIT chosen(runs.filePath(run->text())); });
  auto* report = new QPushButton("Show its report");
  const QString page = sweep.absoluteFilePath("report.html");
  report->setEnabled(QFileInfo::exists(page));
  connect(report, &QPushButton::clicked, this,
          [page] { QDesktopServices::openUrl(QUrl::fromLocalFile(page)); });
  auto* row = new QHBoxLayout;
  row->addWidget(note_label(list->count() == 0 ? "None of its runs has begun."
                                               : "Click a run twice to open it."),
                 1);
  row->addWidget(report);
  column.addLayout(row);
  column.addWidget(list);
}

void StartPage::add_unsaved_runs(QVBoxLayout& column) {
  const std::vector<UnsavedRun> unsaved_runs = autosave_.unsaved_runs();
  if (!unsaved_runs.empty()) add_heading(column, "Unsaved work from a window that was not closed");
  for (const UnsavedRun& unsaved : unsaved_runs) {
    const QString folder = qt(unsaved.folder);
    const QString name = QFileInfo(folder).fileName();
    auto* row = new QHBoxLayout;
    add_button(row, "Recover", "", [this, folder] { Q_EMIT chosen(folder); });
    add_button(row, "Discard", "", [this, folder] {
      if (QMessageBox::question(this, "Biotope", "Delete this work for good?") != QMessageBox::Yes)
        return;
      autosave_.discard(folder.toStdString());
      rebuild(open_world_, sweep_);
    });
    row->addWidget(
        note_label(name + ". " + step_and_time(unsaved.step, RunPaths{unsaved.folder}.log())), 1);
    column.addLayout(row);
  }
}

void StartPage::add_card(CardGrid& grid, GalleryCard* card, const QString& subject) {
  connect(card, &GalleryCard::clicked, this, [this, subject] { Q_EMIT chosen(subject); });
  grid.add(card);
}

void StartPage::add_recent_runs(QVBoxLayout& column) {
  CardGrid* grid = nullptr;
  for (const QString& folder : recent_runs()) {
    const RunPaths run{folder.toStdString()};
    if (!QDir(qt(run.snapshot_folder())).isReadable() || run.snapshots().empty()) continue;
    const auto [step, file] = *run.snapshots().rbegin();
    if (grid == nullptr) grid = &add_card_grid(column, "Recent runs");
    const QFileInfo place(folder);
    add_card(*grid,
             new GalleryCard(place.fileName(), step_and_time(step, file) + "\n" + place.path(),
                             qt(run.picture())),
             folder);
  }
}

void StartPage::add_builtins(QVBoxLayout& column) {
  for (const WorldKind& kind : kinds_) {
    CardGrid& grid = add_card_grid(column, "The " + qt(kind.name));
    for (const Scenario& scenario : gallery_of(kind)) {
      const QString name = qt(scenario.name);
      const QString picture = ":/gallery/" + QString(name).replace('/', '-') + ".jpg";
      add_card(grid, new GalleryCard(name, qt(scenario.description), picture), name);
    }
  }
}

}  // namespace biotope::viewer
