#include "viewer/floor/floor_kit.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

#include "floor/drafting.hpp"
#include "floor/floor.hpp"
#include "floor/picture.hpp"
#include "floor/report.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/panels/sheet.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;
using floors::Outline;

constexpr double generations_a_second = 30;

/// The floor's cells in colours, with a wall wherever their numbers differ.
class Tiles final : public QWidget {
 public:
  Tiles(const Outline& outline, const char* name) : outline_(outline) { setObjectName(name); }
  void show_tiles(std::vector<Colour> colours, std::vector<std::uint16_t> numbers = {}) {
    setFixedHeight(std::clamp(300 * outline_.rows / outline_.columns, 60, 150));
    colours_ = std::move(colours);
    numbers_ = std::move(numbers);
    update();
  }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    if (colours_.empty()) return;
    QPainter painter(this);
    const int side =
        std::max(1, std::min(width() / (outline_.columns - 2), height() / (outline_.rows - 2)));
    painter.translate((width() - side * outline_.columns) / 2.0, 0);
    for (std::size_t cell = 0; cell < colours_.size(); ++cell) {
      const int at = outline_.cells[cell].at;
      const QRect tile(side * (at % outline_.columns),
                       side * (outline_.rows - 2 - at / outline_.columns), side, side);
      painter.fillRect(tile, qt(colours_[cell]));
      if (numbers_.empty()) continue;
      painter.setPen(Qt::black);
      if (numbers_[at] != numbers_[at + 1]) painter.drawLine(tile.topRight(), tile.bottomRight());
      if (numbers_[at] != numbers_[at + outline_.columns])
        painter.drawLine(tile.topLeft(), tile.topRight());
    }
  }

  const Outline& outline_;
  std::vector<Colour> colours_;
  std::vector<std::uint16_t> numbers_;
};

class SearchPanel final : public LivePanel {
 public:
  explicit SearchPanel(Desk& desk) : LivePanel(desk, 400ms) {
    map_.signals =
        static_cast<std::size_t>(desk.charter().scenario.settings.whole("cells.signals"));
    selector_->setObjectName("signal");
    selector_->addItem("Types");
    for (std::size_t which = 1; which <= map_.signals; ++which)
      selector_->addItem(QString("Signal %1").arg(which));
    connect(selector_, &QComboBox::currentIndexChanged, this, &SearchPanel::show_tick);
    auto* button = new QPushButton;
    const auto name_it = [=, &desk] {
      button->setText(desk.is_running() ? "Stop the search" : "Start the search");
    };
    name_it();
    connect(&desk, &Desk::pace_changed, this, name_it);
    connect(button, &QPushButton::clicked, this, [&desk] { desk.set_running(!desk.is_running()); });
    connect(&clock_, &QTimer::timeout, this, &SearchPanel::tick);
    clock_.start(250ms);
    live_caption_->setObjectName("live caption");
    scores_->setObjectName("scores");

    auto* controls = new QHBoxLayout;
    controls->addWidget(selector_, 1);
    controls->addWidget(button, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 4, 6);
    column->addLayout(controls);
    for (QWidget* it :
         std::initializer_list<QWidget*>{live_caption_, live_, sample_caption_, sample_})
      column->addWidget(it);
    column->addWidget(scrolling(scores_), 1);
  }

 private:
  struct Individual {
    std::uint64_t id = 0;
    floors::Genes genes;
    std::size_t ticks = 0;
  };

  Simulation::Question question() override {
    return [this](const Session& session) {
      const floors::Studio& studio = floors::studio_of(session.world());
      return [this, outline = studio.outline,
              leader =
                  Individual{studio.campaign.champion().id, studio.champion(), studio.laws.ticks},
              table = floors::score_table(studio), id = studio.sample_id,
              layout = studio.grown(studio.sample, studio.sample_id)] {
        if (outline_.cells.empty()) outline_ = outline;
        leader_ = leader;
        scores_->show_inspection({"", {}, {}, {table}}, true);
        std::vector<Colour> colours;
        colours.reserve(outline_.cells.size());
        for (const Outline::Cell& cell : outline_.cells)
          colours.push_back(floors::colour_of(layout.chambers[layout.chamber_at[cell.at]]));
        sample_->show_tiles(colours, layout.chamber_at);
        sample_caption_->setText(
            QString("Going by: newcomer %1, which scores %2").arg(id).arg(layout.score, 0, 'f', 2));
        if (!culture_) tick();
      };
    };
  }

  /// A real trial at a pace for the eye, whether or not the search runs. It rests on its last tick.
  void tick() {
    constexpr std::size_t rest = 4;
    if (leader_.genes.empty() || !isVisible()) return;
    if (!culture_ || ++age_ > shown_.ticks + rest) {
      shown_ = leader_;
      age_ = 0;
      culture_.emplace(outline_, map_, shown_.genes, floors::random_start(outline_, ++trials_));
    } else if (age_ <= shown_.ticks) {
      culture_->tick();
    }
    show_tick();
  }

  void show_tick() {
    if (!culture_) return;
    const int choice = selector_->currentIndex();
    std::vector<Colour> colours(outline_.cells.size());
    for (std::size_t cell = 0; cell < colours.size(); ++cell) {
      colours[cell] =
          choice > 0
              ? floors::colour_of_signal(culture_->signal(cell, choice - 1))
              : floors::colour_of({.type = static_cast<floors::Type>(culture_->types()[cell]),
                                   .is_valid = true,
                                   .access = floors::Access::on_the_corridor});
    }
    live_->show_tiles(std::move(colours));
    live_caption_->setText(QString("Live: individual %1, at tick %2")
                               .arg(shown_.id)
                               .arg(std::min(age_, shown_.ticks)));
  }

  Outline outline_;
  floors::GeneMap map_;
  QComboBox* selector_ = new QComboBox;
  QLabel* live_caption_ = note();
  Tiles* live_ = new Tiles(outline_, "live");
  QLabel* sample_caption_ = note();
  Tiles* sample_ = new Tiles(outline_, "segregated");
  Sheet* scores_ = new Sheet;
  QTimer clock_;
  Individual leader_;
  Individual shown_;
  std::optional<floors::Culture> culture_;
  std::size_t age_ = 0;
  std::uint64_t trials_ = 0;
};

}  // namespace

Kit floor_kit(Desk& desk) {
  return {.tools = {},
          .panels = {{"Search", new SearchPanel(desk)}},
          .speed = generations_a_second,
          .has_species = false,
          .thing_at = [](const World& world, const SceneRequest& request, Point at) {
            return floors::chamber_at(floors::studio_of(world), request, at);
          }};
}

}  // namespace biotope::viewer
