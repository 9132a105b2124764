#include <QComboBox>

#include "floor/brief/brief_world.hpp"
#include "floor/floor.hpp"
#include "floor/report/report.hpp"
#include "floor/view/scene.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/widgets/inspection_view.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/floor/brief_editor.hpp"
#include "viewer/worlds/floor/plans_panel.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;
using floors::Outline;

/// The floor's cells in colours, with a wall wherever their numbers differ.
class FloorTiles final : public QWidget {
 public:
  FloorTiles(const Outline& outline, const char* name) : outline_(outline) { setObjectName(name); }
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
  explicit SearchPanel(WorldController& controller) : LivePanel(controller, 400ms) {
    map_.signals =
        static_cast<std::size_t>(controller.info().scenario.settings.whole("cells.signals"));
    signal_menu_->setObjectName("signal");
    signal_menu_->addItem("Types");
    for (std::size_t which = 1; which <= map_.signals; ++which)
      signal_menu_->addItem(QString("Signal %1").arg(which));
    connect(signal_menu_, &QComboBox::currentIndexChanged, this, &SearchPanel::show_tick);
    auto* button = new QPushButton;
    const auto name_it = [=, &controller] {
      button->setText(controller.is_running() ? "Stop the search" : "Start the search");
    };
    name_it();
    connect(&controller, &WorldController::pace_changed, this, name_it);
    connect(button, &QPushButton::clicked, this,
            [&controller] { controller.set_running(!controller.is_running()); });
    connect(&clock_, &QTimer::timeout, this, &SearchPanel::tick);
    clock_.start(250ms);
    live_caption_->setObjectName("live caption");
    scores_->setObjectName("scores");

    auto* controls = new QHBoxLayout;
    controls->addWidget(signal_menu_, 1);
    controls->addWidget(button, 1);
    auto* column = add_layout<QVBoxLayout>(this, {0, 6, 4, 6});
    add_brief_button(column, "Write a brief…", controller);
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

  Question question() override {
    return [this](const Session& session) {
      const floors::FloorSearch& state = floors::state_of(session.world());
      return [this, outline = state.outline,
              leader =
                  Individual{state.optimiser.champion().id, state.champion(), state.laws.ticks},
              table = floors::score_table(state), id = state.sample_id,
              layout = state.grown(state.sample, state.sample_id)] {
        if (outline_.cells.empty()) outline_ = outline;
        leader_ = leader;
        scores_->show_inspection({"", {}, {}, {table}}, true);
        std::vector<Colour> colours;
        colours.reserve(outline_.cells.size());
        for (const Outline::FloorCell& cell : outline_.cells)
          colours.push_back(floors::colour_of(layout.chambers[layout.chamber_at[cell.at]]));
        sample_->show_tiles(colours, layout.chamber_at);
        sample_caption_->setText(
            QString("Going by: newcomer %1, which scores %2").arg(id).arg(layout.score, 0, 'f', 2));
        if (!automaton_) tick();
      };
    };
  }

  /// A real trial at a pace for the eye, whether or not the search runs. It rests on its last tick.
  void tick() {
    constexpr std::size_t rest = 4;
    if (leader_.genes.empty() || !isVisible()) return;
    if (!automaton_ || ++age_ > shown_.ticks + rest) {
      shown_ = leader_;
      age_ = 0;
      automaton_.emplace(outline_, map_, shown_.genes, floors::random_start(outline_, ++trials_));
    } else if (age_ <= shown_.ticks) {
      automaton_->tick();
    }
    show_tick();
  }

  void show_tick() {
    if (!automaton_) return;
    const int choice = signal_menu_->currentIndex();
    std::vector<Colour> colours(outline_.cells.size());
    for (std::size_t cell = 0; cell < colours.size(); ++cell) {
      colours[cell] =
          choice > 0
              ? floors::colour_of_signal(automaton_->signal(cell, choice - 1))
              : floors::colour_of({.type = static_cast<floors::CellType>(automaton_->types()[cell]),
                                   .is_valid = true,
                                   .access = floors::RoomAccess::on_the_corridor});
    }
    live_->show_tiles(std::move(colours));
    live_caption_->setText(QString("Live: individual %1, at tick %2")
                               .arg(shown_.id)
                               .arg(std::min(age_, shown_.ticks)));
  }

  Outline outline_;
  floors::GeneMap map_;
  QComboBox* signal_menu_ = new QComboBox;
  QLabel* live_caption_ = note_label();
  FloorTiles* live_ = new FloorTiles(outline_, "live");
  QLabel* sample_caption_ = note_label();
  FloorTiles* sample_ = new FloorTiles(outline_, "segregated");
  InspectionView* scores_ = new InspectionView;
  QTimer clock_;
  Individual leader_;
  Individual shown_;
  std::optional<floors::CellAutomaton> automaton_;
  std::size_t age_ = 0;
  std::uint64_t trials_ = 0;
};

}  // namespace

WorldUi make_floor_ui(WorldController& controller) {
  const bool has_brief = floors::has_brief(controller.info().scenario);
  return {.tools = {},
          .panels = {has_brief ? Panel{"Plans", make_plans_panel(controller)}
                               : Panel{"Search", new SearchPanel(controller)}},
          .has_species = false,
          .has_colourings = !has_brief,
          .charts = has_brief ? floors::brief_charts() : floors::charts()};
}

}  // namespace biotope::viewer
