#include "viewer/worlds/floor/room_table.hpp"

#include <QHeaderView>

#include "core/parameters/value_parsing.hpp"
#include "core/text/strings.hpp"
#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {

RoomTable::RoomTable(const ListSchema& list, const std::function<void()>& on_change)
    : QTableWidget(0, static_cast<int>(list.fields.size())), fields_(list.fields) {
  setObjectName("rooms");
  for (int column = 0; const Parameter& field : fields_) {
    const bool has_unit = field.type == ValueType::number;
    auto* header = new QTableWidgetItem(as_sentence(qt(field.key).replace('_', ' ')) +
                                        (has_unit ? ", " + qt(field.unit) : ""));
    header->setToolTip(tool_tip(qt(field.meaning)));
    setHorizontalHeaderItem(column++, header);
  }
  horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
  horizontalHeader()->setStretchLastSection(true);
  verticalHeader()->hide();
  setEditTriggers(AllEditTriggers);
  connect(this, &QTableWidget::cellChanged, this, [this, on_change](int row, int column) {
    const bool has_name = !item(row, 0)->text().trimmed().isEmpty();
    if (row + 1 == rowCount() && has_name) add_row({});
    // Hidden, since the cell's editor is still at work.
    if (row + 1 < rowCount() && !has_name && column == 0) hideRow(row);
    on_change();
  });
}

std::vector<Settings> RoomTable::rooms() const {
  std::vector<Settings> rooms;
  for (const QStringList& row : rows()) {
    const std::string name = row.front().toStdString();
    Settings& room = rooms.emplace_back(fields_);
    for (int column = 0; const Parameter& field : fields_) {
      QString text = row[column++];
      if (field.type == ValueType::number) text.replace(',', '.');
      if (field.type == ValueType::flag) {
        room.set(field.key, text == "true");
      } else if (!text.isEmpty()) {
        room.set(field.key, checked_value(field, text.toStdString(), name + "'s " + field.key, {}));
      } else if (field.is_required) {
        throw InputError(fmt::format("'{}' needs its {}.", excerpt(name), field.key));
      }
    }
  }
  return rooms;
}

void RoomTable::show_rooms(const std::vector<Settings>& rooms) {
  Rows rows;
  for (const Settings& room : rooms) {
    QStringList& row = rows.emplace_back();
    for (const Parameter& field : fields_) {
      const Value& value = room.value(field.key);
      const auto* text = std::get_if<std::string>(&value);
      row.append(text != nullptr ? qt(*text) : value == Value() ? QString() : qt(to_toml(value)));
    }
  }
  show_rows(rows);
}

RoomTable::Rows RoomTable::rows() const {
  Rows rows;
  for (int row = 0; row < rowCount(); ++row) {
    QStringList texts;
    for (int column = 0; column < columnCount(); ++column) {
      const QTableWidgetItem& cell = *item(row, column);
      texts.append(cell.checkState() == Qt::Checked ? "true" : cell.text().trimmed());
    }
    if (!texts.front().isEmpty()) rows.append(texts);
  }
  return rows;
}

void RoomTable::show_rows(const Rows& rows) {
  setRowCount(0);
  for (const QStringList& row : rows) add_row(row);
  add_row({});
}

void RoomTable::add_row(const QStringList& texts) {
  const QSignalBlocker quiet(this);
  insertRow(rowCount());
  for (int column = 0; column < columnCount(); ++column) {
    auto* cell = new QTableWidgetItem;
    if (fields_[column].type == ValueType::flag) {
      cell->setFlags(Qt::ItemIsUserCheckable | Qt::ItemIsEnabled);
      cell->setCheckState(texts.value(column) == "true" ? Qt::Checked : Qt::Unchecked);
    } else {
      cell->setText(texts.value(column));
    }
    setItem(rowCount() - 1, column, cell);
  }
}

}  // namespace biotope::viewer
