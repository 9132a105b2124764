#include "viewer/worlds/ocean/workshop/tank_view.hpp"

#include "core/scenario/scenario_file.hpp"
#include "core/scene/wrapping_geometry.hpp"
#include "core/text/strings.hpp"
#include "lab/watching/organism_tracker.hpp"
#include "viewer/widgets/layout_helpers.hpp"

namespace biotope::viewer {

/// Made on the window's thread, and then used only on the one for portraits.
class LiveTank {
 public:
  LiveTank(const WorldKind& kind, Scenario home, Attachment design, std::uint32_t growing_steps)
      : kind_(kind),
        home_(std::move(home)),
        design_(std::move(design)),
        growing_steps_(growing_steps) {}

  /// Returns how the creature is doing.
  std::string advance(const std::string& drops) {
    if (!world_) fill();
    for (const Edit& edit : parse_edits(drops, kind_)) world_->apply(edit);
    const bool is_growing = world_->step_count() < growing_steps_;
    for (int step = 0; step < (is_growing ? 24 : 4); ++step) {
      world_->step();
      tracker_->observe(*world_);
    }
    if (tracker_->obituary())
      return tracker_->obituary()->death.cause + " Start again for a new egg.";
    const Inspection seen = tracker_->inspect(*world_).value_or(Inspection());
    const auto row = [&](std::string_view name) -> std::string {
      for (const InspectionTable& table : seen.tables) {
        for (const InspectionTable::TableRow& each : table.rows) {
          if (each.cells.size() == 2 && each.cells[0] == name) return each.cells[1];
        }
      }
      return "";
    };
    if (is_growing) return "It is fed while it grows, and has " + row("body") + " so far.";
    return fmt::format("It has {} and {}. It eats: {}. Young: {}.", row("body"),
                       seen.gauges.empty() ? "no energy" : seen.gauges.front().text,
                       row("its genome eats"), row("young"));
  }

  /// The view trails the creature, so that it is seen to move.
  Scene scene(QSize size) {
    const std::vector<ObjectLocation> cells = world_->inspector().locate(tracker_->objects());
    if (!cells.empty()) {
      const Point head = nearest_copy(cells.front().at, middle_, world_->inspector().extent());
      middle_ = {std::lerp(middle_.x, head.x, 0.1), std::lerp(middle_.y, head.y, 0.1)};
    }
    const double pixel = 0.8 * side / std::max(size.width(), size.height());
    const Region view = centred_on(middle_, {0, 0, pixel * size.width(), pixel * size.height()});
    return world_->scene({view, size.width(), size.height(), false});
  }

 private:
  static constexpr double side = 56;

  void fill() {
    Settings& laws = home_.settings;
    laws.set("sea.width", side).set("sea.height", side).set("sea.wrap_vertically", true);
    laws.set("fluid.enabled", false)
        .set("mutation.enabled", false)
        .set("cells.limit", std::int64_t{150});
    for (const char* key : {"bubbles.rising", "corpses.sinking"}) laws.set(key, 0.0);
    world_ = kind_.create(home_, 1, {.threads = 1});
    const Settings egg = Settings().set("genome", design_.origin).set("at", middle_);
    world_->apply({"founders", egg, {{design_.origin, design_}}});
    tracker_.emplace(world_->inspector().born_after(0).front().child, true, *world_);
  }

  const WorldKind& kind_;
  Scenario home_;
  Attachment design_;
  std::uint32_t growing_steps_;
  Point middle_ = {side / 2, side / 2};
  std::unique_ptr<World> world_;
  std::optional<OrganismTracker> tracker_;
};

TankView::TankView(WorldController& controller)
    : controller_(controller), picture_(new QLabel), state_(note_label()) {
  picture_->setObjectName("tank");
  picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  picture_->setMinimumSize(200, 160);
  picture_->setScaledContents(true);
  state_->setObjectName("tank state");
  state_->setForegroundRole(QPalette::WindowText);
  state_->setMinimumHeight(2 * fontMetrics().height());
  state_->setAlignment(Qt::AlignTop);
  auto* row = new QHBoxLayout;
  const auto offer = [&](const char* name, const char* meaning, const char* entry) {
    add_button(row, name, meaning, [this, entry] { drop(entry); })->setMinimumWidth(40);
  };
  offer("Bubbles", "Drops in food for grazers.", "[[place.bubbles]]\ncount = 25");
  offer("Corpses", "Drops in food for scavengers.", "[[place.corpses]]\ncount = 6");
  offer("Prey", "Drops in cells that only drift.",
        "[[founders]]\ngenome = 'drifter'\nspecies = 'tank prey'\ncount = 6\nenergy = 1200");
  offer("Predator", "Drops in a predator that evolved in the default sea.",
        "[[founders]]\ngenome = 'wild-predator'\nspecies = 'tank predator'\nenergy = 3000");
  add_button(row, "Start again", "Empties the tank, and puts in a new egg.",
             [this] { start_again(); });
  auto* column = add_layout<QVBoxLayout>(this);
  column->addWidget(picture_, 1);
  column->addLayout(row);
  column->addWidget(state_);
  connect(&frames_, &QTimer::timeout, this, &TankView::advance);
  frames_.start(33);
}

void TankView::grow(Scenario home, const Attachment& design, std::uint32_t growing_steps) {
  make_tank_ = [=, this, home = std::move(home)] {
    return std::make_shared<LiveTank>(controller_.kind(), home, design, growing_steps);
  };
  start_again();
}

void TankView::empty(const QString& why) {
  make_tank_ = nullptr;
  tank_.reset();
  picture_->clear();
  state_->setText(why);
}

void TankView::start_again() {
  drops_.clear();
  if (make_tank_) tank_ = make_tank_();
}

void TankView::drop(const std::string& entry) { drops_ += entry + "\n"; }

void TankView::advance() {
  if (!tank_ || !isVisible() || window()->isMinimized() || std::exchange(is_busy_, true)) return;
  const auto job = [this, tank = tank_, drops = std::exchange(drops_, ""),
                    size =
                        picture_->size() * devicePixelRatioF()](const PortraitThread::Draw& draw) {
    const std::string state = tank->advance(drops);
    return [this, tank, state, image = draw(tank->scene(size))] {
      is_busy_ = false;
      if (tank != tank_) return;
      picture_->setPixmap(QPixmap::fromImage(image));
      state_->setText(qt(state));
    };
  };
  controller_.portraits().ask(this, "tank", job, [this](const QString& cause) {
    is_busy_ = false;
    Q_EMIT controller_.inform("In the tank, " + cause);
  });
}

}  // namespace biotope::viewer
