#include "viewer/panels/sheet.hpp"

#include <QMouseEvent>
#include <QRegularExpression>
#include <numeric>

#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

constexpr int gap = 12;
constexpr int wrapped = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

/// A title may go on to live figures; its first word stays.
QString key_of(const Table& table) {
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

int longest_word_in(const QString& text, const QFontMetrics& metrics) {
  int longest = 0;
  for (const QString& word : text.split(' '))
    longest = std::max(longest, metrics.horizontalAdvance(word));
  return longest;
}

}  // namespace

Sheet::Sheet() { setObjectName("sheet"); }

void Sheet::show_inspection(Inspection inspection, bool is_same_thing) {
  if (!is_same_thing) shapes_.clear();
  inspection_ = std::move(inspection);
  tables_ = inspection_.tables;
  Table& facts = tables_.emplace_back(Table{tables_.empty() ? "" : "Details", {}, {}});
  for (const Fact& fact : inspection_.facts) facts.rows.push_back({{fact.name, fact.value}});
  setMinimumHeight(compose());
  update();
}

void Sheet::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  compose(&painter, event->rect());
}

void Sheet::resizeEvent(QResizeEvent* event) {
  if (event->oldSize().width() == width()) return;
  for (auto& [key, shape] : shapes_) shape.heights.clear();
  setMinimumHeight(compose());
}

void Sheet::mousePressEvent(QMouseEvent* event) {
  for (const auto& [key, shape] : shapes_) {
    if (shape.heading.contains(event->pos()) && folded_.erase(key) == 0) folded_.insert(key);
  }
  setMinimumHeight(compose());
  update();
}

int Sheet::compose(QPainter* painter, const QRect& exposed) {
  int top = compose_gauges(painter, 0);
  for (const Table& table : tables_) {
    Shape& shape = shapes_[key_of(table)];
    const bool is_folded = folded_.contains(key_of(table));
    if (!table.title.empty()) {
      shape.heading = {0, top + gap / 2, width(), fontMetrics().height() + 4};
      top = shape.heading.bottom() + 3;
    }
    if (painter != nullptr && !table.title.empty()) {
      painter->fillRect(shape.heading, ink::raised);
      painter->setPen(ink::text);
      painter->setFont(bold(font()));
      painter->drawText(shape.heading.adjusted(gap / 2, 0, 0, 0), Qt::AlignVCenter,
                        (is_folded ? "▸ " : "▾ ") + qt(table.title));
    }
    if (!is_folded) top = compose_table(painter, exposed, table, shape, top);
  }
  return top;
}

int Sheet::compose_gauges(QPainter* painter, int top) {
  for (const Gauge& gauge : inspection_.gauges) {
    const QRect bar(0, top, width(), fontMetrics().height() + 2);
    top = bar.bottom() + 4;
    if (painter == nullptr) continue;
    painter->fillRect(bar, ink::deep);
    painter->fillRect(0, bar.top(), qRound(width() * std::clamp(gauge.share, 0.0, 1.0)),
                      bar.height(), ink::chosen);
    painter->setPen(ink::text);
    const QRect inside = bar.adjusted(gap / 2, 0, -gap / 2, 0);
    painter->drawText(inside, Qt::AlignVCenter, qt(gauge.name));
    painter->drawText(inside, Qt::AlignVCenter | Qt::AlignRight, qt(gauge.text));
  }
  return top;
}

int Sheet::compose_table(QPainter* painter, const QRect& exposed, const Table& table, Shape& shape,
                         int top) {
  const QFont face = table.is_code ? code_font() : font();
  const QFontMetrics metrics(face);
  std::vector<Table::Row> rows = table.rows;
  const bool has_names = !table.is_code && !rows.empty() &&
                         std::ranges::any_of(table.columns, std::not_fn(&std::string::empty));
  if (has_names) rows.insert(rows.begin(), {table.columns, Table::Tone::idle});
  if (rows.empty() && !table.title.empty()) rows.push_back({{"none"}, Table::Tone::idle});
  for (const Table::Row& row : rows) {
    shape.widths.resize(std::max(shape.widths.size(), row.cells.size()));
    shape.longest_words.resize(shape.widths.size());
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const QString text = qt(row.cells[i]);
      shape.widths[i] = std::max(shape.widths[i], metrics.horizontalAdvance(text) + gap);
      shape.longest_words[i] =
          std::max(shape.longest_words[i], longest_word_in(text, metrics) + gap);
    }
  }
  const std::vector<int> widths =
      squeezed(shape.widths, shape.longest_words, std::max(0, width() - gap / 2));
  shape.heights.resize(std::max(shape.heights.size(), rows.size()), metrics.height());

  for (std::size_t line = 0; line < rows.size(); ++line) {
    const Table::Row& row = rows[line];
    int& tall = shape.heights[line];
    const bool is_drawn = painter != nullptr && exposed.intersects({0, top, width(), tall + 1});
    if (is_drawn) painter->setFont(face);
    if (is_drawn && row.tone == Table::Tone::active)
      painter->fillRect(0, top, width(), tall + 1, ink::chosen);
    int left = gap / 2;
    for (std::size_t i = 0; i < row.cells.size(); left += widths[i++]) {
      const QRect cell(left, top, widths[i] - gap + 2, tall);
      const bool is_a_name =
          i == 0 && row.tone == Table::Tone::plain && (has_names || row.cells.size() == 2);
      if (is_drawn) {
        painter->setPen(row.tone == Table::Tone::idle || is_a_name ? ink::quiet : ink::text);
        painter->drawText(cell, wrapped, qt(row.cells[i]));
      } else if (painter == nullptr && widths[i] < shape.widths[i]) {
        tall = std::max(tall, metrics.boundingRect(cell, wrapped, qt(row.cells[i])).height());
      }
    }
    top += tall + 1;
  }
  return top;
}

}  // namespace biotope::viewer
