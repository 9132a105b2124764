#include "viewer/widgets/inspection_view.hpp"

#include <QMouseEvent>
#include <QRegularExpression>
#include <numeric>

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr int gap = 12;
constexpr int wrapped = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

/// A title may go on to live figures; its first word stays.
QString key_of(const InspectionTable& table) {
  return qt(table.title).section(QRegularExpression("\\W"), 0, 0);
}

/// Narrows the widest columns until all fit; first those that can wrap without cutting a word.
std::vector<int> squeezed(std::vector<int> widths, const std::vector<int>& longest_words,
                          int room) {
  for (int excess = std::accumulate(widths.begin(), widths.end(), 0) - room; excess > 0; --excess) {
    const auto claim = [&](std::size_t i) {
      return std::pair(widths[i] > longest_words[i], widths[i]);
    };
    std::size_t widest = 0;
    for (std::size_t i = 1; i < widths.size(); ++i) widest = claim(i) > claim(widest) ? i : widest;
    --widths[widest];
  }
  return widths;
}

QColor ground_for(InspectionTable::Tone tone) {
  if (tone == InspectionTable::Tone::active) return theme::selection;
  if (tone == InspectionTable::Tone::added) return {0x14, 0x3A, 0x6C};
  return tone == InspectionTable::Tone::removed ? QColor(0x52, 0x30, 0x0F)
                                                : QColor(Qt::transparent);
}

int longest_word_in(const QString& text, const QFontMetrics& metrics) {
  int longest = 0;
  for (const QString& word : text.split(' '))
    longest = std::max(longest, metrics.horizontalAdvance(word));
  return longest;
}

}  // namespace

InspectionView::InspectionView() { setObjectName("inspection"); }

void InspectionView::show_inspection(Inspection inspection, bool is_same_object) {
  if (!is_same_object) table_layouts_.clear();
  inspection_ = std::move(inspection);
  tables_ = inspection_.tables;
  InspectionTable facts{tables_.empty() ? "" : "Details", {}, {}};
  for (const Fact& fact : inspection_.facts) facts.rows.push_back({{fact.name, fact.value}});
  if (!facts.rows.empty()) tables_.push_back(std::move(facts));
  setMinimumHeight(lay_out());
  update();
}

void InspectionView::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  lay_out(&painter, event->rect());
}

void InspectionView::resizeEvent(QResizeEvent* event) {
  if (event->oldSize().width() == width()) return;
  for (auto& [key, table_layout] : table_layouts_) table_layout.heights.clear();
  setMinimumHeight(lay_out());
}

void InspectionView::mousePressEvent(QMouseEvent* event) {
  for (const auto& [key, table_layout] : table_layouts_) {
    if (table_layout.heading.contains(event->pos()) && folded_.erase(key) == 0) folded_.insert(key);
  }
  setMinimumHeight(lay_out());
  update();
}

int InspectionView::lay_out(QPainter* painter, const QRect& exposed) {
  int top = lay_out_gauges(painter, 0);
  for (const InspectionTable& table : tables_) {
    TableLayout& table_layout = table_layouts_[key_of(table)];
    const bool is_folded = folded_.contains(key_of(table));
    if (!table.title.empty()) {
      table_layout.heading = {0, top + gap / 2, width(), fontMetrics().height() + 4};
      top = table_layout.heading.bottom() + 3;
    }
    if (painter != nullptr && !table.title.empty()) {
      painter->fillRect(table_layout.heading, theme::raised);
      painter->setPen(theme::text);
      painter->setFont(bold(font()));
      painter->drawText(table_layout.heading.adjusted(gap / 2, 0, 0, 0), Qt::AlignVCenter,
                        (is_folded ? "▸ " : "▾ ") + qt(table.title));
    }
    if (!is_folded) top = lay_out_table(painter, exposed, table, table_layout, top);
  }
  return top;
}

int InspectionView::lay_out_gauges(QPainter* painter, int top) {
  for (const Gauge& gauge : inspection_.gauges) {
    const QRect bar(0, top, width(), fontMetrics().height() + 2);
    top = bar.bottom() + 4;
    if (painter == nullptr) continue;
    painter->fillRect(bar, theme::base);
    painter->fillRect(0, bar.top(), qRound(width() * std::clamp(gauge.share, 0.0, 1.0)),
                      bar.height(), theme::selection);
    painter->setPen(theme::text);
    const QRect inside = bar.adjusted(gap / 2, 0, -gap / 2, 0);
    painter->drawText(inside, Qt::AlignVCenter, qt(gauge.name));
    painter->drawText(inside, Qt::AlignVCenter | Qt::AlignRight, qt(gauge.text));
  }
  return top;
}

int InspectionView::lay_out_table(QPainter* painter, const QRect& exposed,
                                  const InspectionTable& table, TableLayout& table_layout,
                                  int top) {
  const QFont face = table.is_code ? code_font() : font();
  const QFontMetrics metrics(face);
  std::vector<InspectionTable::TableRow> rows = table.rows;
  const bool has_names = !table.is_code && !rows.empty() &&
                         std::ranges::any_of(table.columns, std::not_fn(&std::string::empty));
  if (has_names) rows.insert(rows.begin(), {table.columns, InspectionTable::Tone::idle});
  if (rows.empty() && !table.title.empty()) rows.push_back({{"none"}, InspectionTable::Tone::idle});
  for (const InspectionTable::TableRow& row : rows) {
    table_layout.widths.resize(std::max(table_layout.widths.size(), row.cells.size()));
    table_layout.longest_words.resize(table_layout.widths.size());
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const QString text = qt(row.cells[i]);
      table_layout.widths[i] =
          std::max(table_layout.widths[i], metrics.horizontalAdvance(text) + gap);
      table_layout.longest_words[i] =
          std::max(table_layout.longest_words[i], longest_word_in(text, metrics) + gap);
    }
  }
  const std::vector<int> widths =
      squeezed(table_layout.widths, table_layout.longest_words, std::max(0, width() - gap / 2));
  table_layout.heights.resize(std::max(table_layout.heights.size(), rows.size()), metrics.height());

  for (std::size_t line = 0; line < rows.size(); ++line) {
    const InspectionTable::TableRow& row = rows[line];
    int& tall = table_layout.heights[line];
    const bool is_drawn = painter != nullptr && exposed.intersects({0, top, width(), tall + 1});
    if (is_drawn) painter->setFont(face);
    if (is_drawn) painter->fillRect(0, top, width(), tall + 1, ground_for(row.tone));
    int left = gap / 2;
    for (std::size_t i = 0; i < row.cells.size(); left += widths[i++]) {
      const QRect cell(left, top, widths[i] - gap + 2, tall);
      const bool is_a_name = i == 0 && row.tone == InspectionTable::Tone::plain &&
                             (has_names || row.cells.size() == 2);
      if (is_drawn) {
        const bool is_idle = row.tone == InspectionTable::Tone::idle;
        painter->setPen(row.is_greyed          ? theme::muted.darker(135)
                        : is_idle || is_a_name ? theme::muted
                                               : theme::text);
        painter->drawText(cell, wrapped, qt(row.cells[i]));
      } else if (painter == nullptr && widths[i] < table_layout.widths[i]) {
        tall = std::max(tall, metrics.boundingRect(cell, wrapped, qt(row.cells[i])).height());
      }
    }
    top += tall + 1;
  }
  return top;
}

}  // namespace biotope::viewer
