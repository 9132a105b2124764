#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QTreeWidget>

#include "lab/watching/species_list.hpp"
#include "viewer/panels/common_panels.hpp"
#include "viewer/panels/species_portraits.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr std::size_t most_rows = 200;
constexpr int least_letters = 26;  ///< For a name and a count.

enum SpeciesColumn : std::uint8_t {
  name_column,
  living_column,
  body_column,
  diet_column,
  age_column
};

/// Each with its width, and with the panel's width below which it gives way to the name, in
/// letters.
struct ColumnLayout {
  SpeciesColumn column;
  int letters;
  int shown_from;
};
constexpr std::array<ColumnLayout, 4> column_layouts = {
    {{living_column, 7, 0}, {body_column, 6, 46}, {diet_column, 8, 36}, {age_column, 8, 52}}};

bool is_less(const ListedSpecies& one, const ListedSpecies& other, int column) {
  const SpeciesSummary& a = one.summary;
  const SpeciesSummary& b = other.summary;
  if (column == name_column) return qt(a.label()).compare(qt(b.label()), Qt::CaseInsensitive) < 0;
  if (column == body_column) return a.body_size < b.body_size;
  if (column == diet_column) return a.diet < b.diet;
  return column == age_column ? one.age < other.age : a.living < b.living;
}

class SpeciesPanel final : public LivePanel {
 public:
  explicit SpeciesPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(600)),
        portraits_(controller, qRound(2 * row_height() * devicePixelRatioF()),
                   [this] { present(); }) {
    list_->setObjectName("species");
    list_->setHeaderLabels({"Species", "Living", "Body", "Eats", "Age"});
    list_->headerItem()->setToolTip(body_column, tool_tip("The mean size of a member's body."));
    list_->headerItem()->setToolTip(age_column, tool_tip("For how many steps it has existed."));
    for (const ColumnLayout& layout : column_layouts)
      list_->headerItem()->setData(layout.column, Qt::InitialSortOrderRole, Qt::DescendingOrder);
    list_->setMinimumWidth(least_letters * letter());
    list_->setIconSize({row_height(), row_height()});
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = list_->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(name_column, QHeaderView::Stretch);
    header->setSectionsClickable(true);
    header->setSortIndicator(living_column, Qt::DescendingOrder);
    header->setSortIndicatorShown(true);
    for (const ColumnLayout& layout : column_layouts)
      list_->setColumnWidth(layout.column, layout.letters * letter());
    add_layout<QVBoxLayout>(this)->addWidget(list_);

    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { present(); });
    connect(list_->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { draw_portraits(); });
    connect(list_, &QTreeWidget::clicked, this,
            [this](const QModelIndex& row) { choose(shown_.at(row.row()).summary); });
    connect(list_, &QTreeWidget::activated, this,
            [this](const QModelIndex& row) { follow(shown_.at(row.row()).summary); });
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
      if (const QModelIndex row = list_->indexAt(at); row.isValid())
        offer(shown_.at(row.row()).summary, list_->viewport()->mapToGlobal(at));
    });
  }

 private:
  [[nodiscard]] int letter() const { return fontMetrics().horizontalAdvance('0'); }
  [[nodiscard]] int row_height() const { return 2 * fontMetrics().height() + 2; }

  void resizeEvent(QResizeEvent* /*event*/) override {
    for (const ColumnLayout& layout : column_layouts)
      list_->setColumnHidden(layout.column, width() < layout.shown_from * letter());
    if (!controller_.info().terms.records.empty()) return;
    // This world's creatures have no bodies of several parts.
    list_->setColumnHidden(body_column, true);
    list_->setColumnWidth(diet_column, 11 * letter());
  }

  void choose(const SpeciesSummary& species) {
    const bool is_lit = species.id == controller_.view_state().request.spotlight;
    controller_.spotlight(is_lit || species.living == 0 ? 0 : species.id);
    mark_the_spotlit();
    controller_.show_portrait({species.member.genome, species.name});
  }

  /// The list may be many steps old, so the member is picked afresh.
  void follow(const SpeciesSummary& species) {
    controller_.simulation().ask(
        this, [this, name = species.name](const Session& session) -> Reply {
          const std::vector<SpeciesSummary> living = session.world().inspector().species();
          const auto found = std::ranges::find(living, name, &SpeciesSummary::name);
          if (found == living.end())
            return [this] { Q_EMIT controller_.inform("It has died out."); };
          return [this, member = found->member.creature] {
            controller_.choose({member}, true);
            controller_.follow(Follow::chosen);
          };
        });
  }

  void offer(const SpeciesSummary& species, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Follow one", this, [this, species] { follow(species); })
        ->setEnabled(species.living > 0);
    menu->addAction("Edit its commonest genome", this,
                    [this, genome = species.member.genome] { open_genome(controller_, genome); });
    menu->popup(at);
  }

  Question question() override {
    return [this](const Session& session) {
      return [this, all = list_species(session.world(), session.branch().species(), most_rows)] {
        listed_ = all;
        const std::uint64_t spotlit = controller_.view_state().request.spotlight;
        if (spotlit != 0 &&
            std::ranges::none_of(all, [&](const ListedSpecies& it) { return is_spotlit(it); }))
          controller_.spotlight(0);
        present();
      };
    };
  }

  [[nodiscard]] bool is_spotlit(const ListedSpecies& species) const {
    return !species.extinct_step &&
           species.summary.id == controller_.view_state().request.spotlight;
  }

  void present() {
    shown_ = listed_;
    const int column = list_->header()->sortIndicatorSection();
    const bool rises = list_->header()->sortIndicatorOrder() == Qt::AscendingOrder;
    std::ranges::stable_sort(shown_, [&](const ListedSpecies& a, const ListedSpecies& b) {
      if (a.extinct_step.has_value() != b.extinct_step.has_value()) return !a.extinct_step;
      return rises ? is_less(a, b, column) : is_less(b, a, column);
    });
    const auto rows = static_cast<int>(shown_.size());
    while (list_->topLevelItemCount() > rows) delete list_->takeTopLevelItem(rows);
    for (int row = 0; row < rows; ++row) {
      fill(row < list_->topLevelItemCount() ? *list_->topLevelItem(row)
                                            : *new QTreeWidgetItem(list_),
           shown_[row]);
    }
    mark_the_spotlit();
    draw_portraits();
  }

  void fill(QTreeWidgetItem& item, const ListedSpecies& listed) const {
    const SpeciesSummary& species = listed.summary;
    const QString remark = qt(listed.remark());
    const QString label = qt(species.label());
    item.setSizeHint(name_column, {0, row_height() + 2});
    item.setIcon(name_column, portraits_.icon_of(species));
    item.setText(
        name_column,
        remark.isEmpty() ? label : label + "\n" + QString(remark).replace("died out by step", "†"));
    item.setToolTip(
        name_column,
        tool_tip(label + (remark.isEmpty() ? "" : ": " + remark) +
                 ". Click for its portrait, and to light it up. Double-click to follow one."));
    item.setText(living_column, listed.extinct_step
                                    ? "none"
                                    : with_commas(static_cast<std::uint64_t>(species.living)));
    item.setText(body_column,
                 QString::number(species.body_size, 'f', species.body_size < 9.95 ? 1 : 0));
    item.setText(diet_column, qt(species.diet).replace(", ", ",\n"));
    item.setToolTip(diet_column, species.victims.empty() ? ""
                                                         : tool_tip("It has lately killed " +
                                                                    qt(species.victims) + "."));
    item.setText(age_column, with_commas(listed.age));
    for (int column = 0; column < item.columnCount(); ++column)
      item.setForeground(column, listed.extinct_step ? theme::muted : theme::text);
  }

  void draw_portraits() {
    std::vector<SpeciesSummary> in_sight;
    const int first = std::max(0, list_->indexAt({0, 0}).row());
    const int end = std::min(list_->topLevelItemCount(),
                             first + list_->viewport()->height() / row_height() + 1);
    for (int row = first; row < std::min<int>(end, std::ssize(shown_)); ++row)
      in_sight.push_back(shown_[row].summary);
    portraits_.draw_next(in_sight);
  }

  void mark_the_spotlit() {
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
      list_->topLevelItem(row)->setSelected(is_spotlit(shown_[row]));
  }

  QTreeWidget* list_ = new QTreeWidget;
  SpeciesPortraits portraits_;
  std::vector<ListedSpecies> listed_;
  std::vector<ListedSpecies> shown_;  ///< The same, in the order of the rows.
};

}  // namespace

LivePanel* make_species_list(WorldController& controller) { return new SpeciesPanel(controller); }

}  // namespace biotope::viewer
