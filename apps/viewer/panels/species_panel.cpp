#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

#include "viewer/panels/common_panels.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr std::size_t most_rows = 200;
/// In less room the diet gives way to the name.
constexpr int letters_for_all_columns = 34;
constexpr int least_letters = 26;  ///< For a name and a count.

QPixmap dot(Colour colour) {
  QPixmap picture(32, 32);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(qt(colour));
  painter.drawEllipse(5, 5, 22, 22);
  return picture;
}

class SpeciesPanel final : public LivePanel {
 public:
  explicit SpeciesPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(600)) {
    list_->setObjectName("species");
    list_->setHeaderLabels({"Species", "Living ", "Eats"});
    list_->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    list_->setToolTip(
        tool_tip("Click a species to light it up, and again to stop. Click twice to follow "
                 "one of its members. The right button offers its genome."));
    list_->setMinimumWidth(least_letters * fontMetrics().horizontalAdvance('0'));
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2})
      list_->setColumnWidth(column, fontMetrics().horizontalAdvance("0,000,000") + 8);
    auto* column = add_layout<QVBoxLayout>(this);
    column->addWidget(list_);

    connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& row) {
      const std::uint64_t id = shown_.at(row.row()).id;
      controller_.spotlight(id == controller_.view_state().request.spotlight ? 0 : id);
      mark_the_spotlit();
    });
    connect(list_, &QTreeWidget::activated, this,
            [this](const QModelIndex& row) { follow(shown_.at(row.row())); });
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
      if (const QModelIndex row = list_->indexAt(at); row.isValid())
        offer(shown_.at(row.row()), list_->viewport()->mapToGlobal(at));
    });
  }

 private:
  void resizeEvent(QResizeEvent* /*event*/) override {
    list_->setColumnHidden(
        2, width() < letters_for_all_columns * fontMetrics().horizontalAdvance('0'));
  }

  void follow(const SpeciesSummary& species) {
    controller_.choose({species.member});
    controller_.follow(Follow::chosen);
  }

  void offer(const SpeciesSummary& species, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Follow one", this, [this, species] { follow(species); });
    menu->addAction("Edit its commonest genome", this,
                    [this, genome = species.genome] { open_genome(controller_, genome); });
    menu->popup(at);
  }

  Question question() override {
    return [this, spotlit = controller_.view_state().request.spotlight](const Session& session) {
      std::vector<SpeciesSummary> all = session.world().inspector().species();
      const bool is_spotlit_gone =
          spotlit != 0 && std::ranges::count(all, spotlit, &SpeciesSummary::id) == 0;
      all.resize(std::min(all.size(), most_rows));
      return [this, all, is_spotlit_gone] {
        if (is_spotlit_gone) controller_.spotlight(0);
        present(all);
      };
    };
  }

  void present(const std::vector<SpeciesSummary>& all) {
    const auto rows = static_cast<int>(all.size());
    while (list_->topLevelItemCount() > rows) delete list_->takeTopLevelItem(rows);
    for (int row = 0; row < rows; ++row) {
      const SpeciesSummary& species = all[row];
      const bool is_new = row >= list_->topLevelItemCount();
      QTreeWidgetItem* item = is_new ? new QTreeWidgetItem(list_) : list_->topLevelItem(row);
      if (is_new || shown_[row].colour != species.colour) item->setIcon(0, dot(species.colour));
      item->setText(0, qt(species.name));
      item->setText(1, with_commas(static_cast<std::uint64_t>(species.living)) + "  ");
      item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
      item->setText(2, qt(species.diet));
    }
    shown_ = all;
    mark_the_spotlit();
  }

  void mark_the_spotlit() {
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
      list_->topLevelItem(row)->setSelected(shown_[row].id ==
                                            controller_.view_state().request.spotlight);
  }

  QTreeWidget* list_ = new QTreeWidget;
  std::vector<SpeciesSummary> shown_;
};

}  // namespace

LivePanel* make_species_list(WorldController& controller) { return new SpeciesPanel(controller); }

}  // namespace biotope::viewer
