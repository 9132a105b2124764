#include "viewer/start_page.hpp"

#include <QBoxLayout>
#include <QCollator>
#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

#include "core/builtin.hpp"
#include "core/scenario_file.hpp"
#include "store/run_folder.hpp"
#include "viewer/card.hpp"
#include "viewer/places.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

void add_heading(QVBoxLayout& column, const QString& text) {
  auto* heading = new QLabel(text);
  heading->setTextFormat(Qt::PlainText);
  heading->setFont(bold(heading->font(), 1.3));
  column.addSpacing(12);
  column.addWidget(heading);
}

Shelf& add_shelf(QVBoxLayout& column, const QString& heading) {
  add_heading(column, heading);
  auto* shelf = new Shelf;
  column.addWidget(shelf);
  return *shelf;
}

QString step_and_time(std::uint64_t step, const std::string& file) {
  return QString("Step %1, on %2")
      .arg(grouped(step), QFileInfo(qt(file)).lastModified().toString("d MMM yyyy 'at' HH:mm"));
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

StartPage::StartPage(std::span<const WorldKind> kinds, Workshop workshop)
    : kinds_(kinds), workshop_(std::move(workshop)) {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // Or cards and bar may chase each other.
}

void StartPage::stock(const QString& open_world, const QString& sweep) {
  open_world_ = open_world;
  sweep_ = sweep;
  if (QWidget* old = takeWidget()) old->deleteLater();
  auto* page = new QWidget;
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins(28, 18, 28, 28);
  add_head(*column);
  if (!sweep_.isEmpty()) add_sweep(*column);
  add_leftovers(*column);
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
  row->addWidget(note("Choose a world to grow, watch and shape."), 1);
  if (!open_world_.isEmpty()) {
    auto* back = new QPushButton("Back to " + QString(open_world_).replace('&', "&&"));
    connect(back, &QPushButton::clicked, this, &StartPage::went_back);
    row->addWidget(back);
  }
  auto* browse = new QPushButton("Open a file…");
  connect(browse, &QPushButton::clicked, this, &StartPage::browsed);
  row->addWidget(browse);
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
  row->addWidget(
      note(list->count() == 0 ? "None of its runs has begun." : "Click a run twice to open it."),
      1);
  row->addWidget(report);
  column.addLayout(row);
  column.addWidget(list);
}

void StartPage::add_leftovers(QVBoxLayout& column) {
  const std::vector<Leftover> leftovers = workshop_.leftovers();
  if (!leftovers.empty()) add_heading(column, "Unsaved work from a window that was not closed");
  for (const Leftover& leftover : leftovers) {
    const QString folder = qt(leftover.folder);
    const QString name = QFileInfo(folder).fileName();
    auto* recover = new QPushButton("Recover");
    auto* discard = new QPushButton("Discard");
    connect(recover, &QPushButton::clicked, this, [this, folder] { Q_EMIT chosen(folder); });
    connect(discard, &QPushButton::clicked, this, [this, folder] {
      if (QMessageBox::question(this, "Biotope", "Delete this work for good?") != QMessageBox::Yes)
        return;
      workshop_.discard(folder.toStdString());
      stock(open_world_, sweep_);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(recover);
    row->addWidget(discard);
    row->addWidget(
        note(name + ". " + step_and_time(leftover.step, RunPaths{leftover.folder}.log())), 1);
    column.addLayout(row);
  }
}

void StartPage::add_card(Shelf& shelf, Card* card, const QString& subject) {
  connect(card, &Card::clicked, this, [this, subject] { Q_EMIT chosen(subject); });
  shelf.add(card);
}

void StartPage::add_recent_runs(QVBoxLayout& column) {
  Shelf* shelf = nullptr;
  for (const QString& folder : recent_runs()) {
    const RunPaths run{folder.toStdString()};
    if (!QDir(qt(run.snapshot_folder())).isReadable() || run.snapshots().empty()) continue;
    const auto [step, file] = *run.snapshots().rbegin();
    if (shelf == nullptr) shelf = &add_shelf(column, "Recent runs");
    const QFileInfo place(folder);
    add_card(*shelf,
             new Card(place.fileName(), step_and_time(step, file) + "\n" + place.path(),
                      qt(run.picture())),
             folder);
  }
}

void StartPage::add_builtins(QVBoxLayout& column) {
  for (const WorldKind& kind : kinds_) {
    std::vector<Scenario> scenarios;
    for (const Builtin& builtin : builtins()) {
      if (builtin.world() == kind.name && builtin.extension() == scenario_extension)
        scenarios.push_back(parse_scenario(builtin.bytes, builtin.name(), kinds_));
    }
    std::ranges::stable_sort(scenarios, {}, [&](const Scenario& scenario) {
      return std::pair(scenario.description.starts_with("Benchmark"),
                       scenario.name != kind.default_scenario);
    });
    Shelf& shelf = add_shelf(column, "The " + qt(kind.name));
    for (const Scenario& scenario : scenarios) {
      const QString name = qt(scenario.name);
      const QString picture = ":/gallery/" + QString(name).replace('/', '-') + ".jpg";
      add_card(shelf, new Card(name, qt(scenario.description), picture), name);
    }
  }
}

}  // namespace biotope::viewer
