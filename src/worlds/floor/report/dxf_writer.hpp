#pragma once

#include <string>
#include <vector>

#include "core/parameters/parameters.hpp"

namespace biotope::floors {

/// Writes a drawing in metres. The format is that of AutoCAD 2000 (AC1015), the oldest in which a
/// drawing states its unit. Angles are in degrees, anticlockwise.
class DxfWriter {
 public:
  /// The drawing opens on the rectangle between two corners.
  DxfWriter(std::vector<const char*> layers, Point low, Point high);

  void add_line(const char* layer, Point from, Point to);
  void add_loop(const char* layer, const std::vector<Point>& corners);
  void add_arc(const char* layer, Point centre, double radius, double first, double last);
  void add_text(const char* layer, Point centre, double height, double degrees,
                std::string_view text);

  [[nodiscard]] std::string text() &&;

 private:
  /// A DXF file is a list of tags, each a group code and a value. Every object has a handle, in
  /// hexadecimal, and names the handle of its owner.
  using Handle = std::string;
  struct Record {
    const char* name;
    Handle handle{};  ///< Empty if nothing refers to it.
  };

  Handle new_handle();
  /// A number gets as many digits as it needs to be read back exactly.
  DxfWriter& tag(int code, const auto& value);
  DxfWriter& pair(int code, Point at);
  DxfWriter& place(int code, Point at);
  DxfWriter& object(std::string_view type, const Handle& handle, const Handle& owner);
  DxfWriter& entity(std::string_view type, const char* layer, const Handle& space);
  void section(const char* name, const auto& write_contents);
  void table(std::string_view type, const char* record_class, const std::vector<Record>& records,
             const auto& write_fields);
  void write_header();
  void write_tables();
  void write_block(const char* name, const Handle& space);
  void write_dictionaries();

  std::vector<const char*> layers_;
  Point low_;
  Point high_;
  std::string text_;
  std::size_t handles_ = 0;
  Handle no_owner_ = "0";
  Handle model_space_ = new_handle();
  Handle paper_space_ = new_handle();
  Handle plot_style_ = new_handle();
};

}  // namespace biotope::floors
