#pragma once

#include <QTableWidget>

#include "core/scenario/scenario.hpp"

namespace biotope::viewer {

/// A row for each kind of room, and always an empty one to add another.
class RoomTable final : public QTableWidget {
 public:
  /// The rows as they were typed, which need not be sound. A ticked box is "true".
  using Rows = QList<QStringList>;

  /// `on_change` is called after each change by the user.
  RoomTable(const ListSchema& list, const std::function<void()>& on_change);

  /// A row with no name is left out. Throws `InputError`.
  [[nodiscard]] std::vector<Settings> rooms() const;
  void show_rooms(const std::vector<Settings>& rooms);
  [[nodiscard]] Rows rows() const;
  void show_rows(const Rows& rows);

 private:
  void add_row(const QStringList& texts);

  std::vector<Parameter> fields_;
};

}  // namespace biotope::viewer
