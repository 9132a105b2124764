#include <QListWidget>

#include "viewer/panels/common_panels.hpp"
#include "viewer/widgets/icons.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

class ChroniclePanel final : public QWidget {
 public:
  explicit ChroniclePanel(WorldController& controller) : controller_(controller) {
    list_->setObjectName("chronicle");
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setSpacing(1);
    list_->viewport()->setCursor(Qt::PointingHandCursor);
    list_->setToolTip(
        tool_tip("Click an entry to go to that moment, and to follow that creature."));
    hint_->setAlignment(Qt::AlignCenter);
    auto* column = add_layout<QVBoxLayout>(this);
    column->addWidget(hint_);
    column->addWidget(list_);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
      connect(list_, signal, this, [this](const QModelIndex& row) {
        controller_.go_to(shown_.at(shown_.size() - 1 - row.row()));
      });
    }
    connect(&controller, &WorldController::changed, this, [this] { present(); });
    present();
  }

 private:
  void present() {
    const std::vector<ChronicleEntry>& entries = controller_.status().chronicle;
    // On another branch the story differs from some entry on.
    const std::ptrdiff_t same = std::ranges::mismatch(shown_, entries).in1 - shown_.begin();
    while (list_->count() > same) delete list_->takeItem(0);
    for (const ChronicleEntry& entry : std::span(entries).subspan(same)) {
      auto* item = new QListWidgetItem(dot_icon(qt(entry.colour)),
                                       "Step " + with_commas(entry.step) + ": " + qt(entry.text));
      if (controller_.info().terms.trait(entry.kind) != nullptr) item->setForeground(theme::label);
      list_->insertItem(0, item);
    }
    shown_ = entries;
    hint_->setVisible(entries.empty());
    list_->setVisible(!entries.empty());
  }

  WorldController& controller_;
  QLabel* hint_ =
      note_label("No news yet. Inventions, takeovers and extinctions will be told here.");
  QListWidget* list_ = new QListWidget;
  std::vector<ChronicleEntry> shown_;
};

}  // namespace

QWidget* make_chronicle(WorldController& controller) { return new ChroniclePanel(controller); }

}  // namespace biotope::viewer
