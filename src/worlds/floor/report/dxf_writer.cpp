#include "floor/report/dxf_writer.hpp"

#include <fmt/format.h>

#include <boost/locale/encoding_utf.hpp>
#include <utility>

namespace biotope::floors {
namespace {

/// This format knows only ASCII, and takes some of its signs as commands.
std::string dxf_text(std::string_view text) {
  std::string plain;
  for (const char16_t unit : boost::locale::conv::utf_to_utf<char16_t>(std::string(text))) {
    if (unit == '%') {
      plain += "%%%";
    } else if (unit == '^') {
      plain += "^ ";
    } else if (unit > '~' || unit == '\\') {
      plain += fmt::format("\\U+{:04X}", +unit);
    } else {
      plain += unit < ' ' ? ' ' : static_cast<char>(unit);
    }
  }
  return plain;
}

}  // namespace

DxfWriter::DxfWriter(std::vector<const char*> layers, Point low, Point high)
    : layers_(std::move(layers)), low_(low), high_(high) {}

DxfWriter::Handle DxfWriter::new_handle() { return fmt::format("{:X}", ++handles_); }

DxfWriter& DxfWriter::tag(int code, const auto& value) {
  text_ += fmt::format("{}\n{}\n", code, value);
  return *this;
}

DxfWriter& DxfWriter::pair(int code, Point at) { return tag(code, at.x).tag(code + 10, at.y); }

DxfWriter& DxfWriter::place(int code, Point at) { return pair(code, at).tag(code + 20, 0); }

DxfWriter& DxfWriter::object(std::string_view type, const Handle& handle, const Handle& owner) {
  return tag(0, type).tag(type == "DIMSTYLE" ? 105 : 5, handle).tag(330, owner);
}

DxfWriter& DxfWriter::entity(std::string_view type, const char* layer, const Handle& space) {
  object(type, new_handle(), space).tag(100, "AcDbEntity");
  if (space == paper_space_) tag(67, 1);
  return tag(8, layer);
}

void DxfWriter::section(const char* name, const auto& write_contents) {
  tag(0, "SECTION").tag(2, name);
  write_contents();
  tag(0, "ENDSEC");
}

void DxfWriter::write_header() {
  constexpr int metres = 6;
  constexpr int metric = 1;
  tag(9, "$ACADVER").tag(1, "AC1015");
  tag(9, "$DWGCODEPAGE").tag(3, "ANSI_1252");
  tag(9, "$INSUNITS").tag(70, metres);
  tag(9, "$MEASUREMENT").tag(70, metric);
  tag(9, "$EXTMIN").place(10, low_);
  tag(9, "$EXTMAX").place(10, high_);
  tag(9, "$HANDSEED").tag(5, new_handle());
}

void DxfWriter::table(std::string_view type, const char* record_class,
                      const std::vector<Record>& records, const auto& write_fields) {
  const Handle own = new_handle();
  tag(0, "TABLE").tag(2, type).tag(5, own).tag(330, no_owner_);
  tag(100, "AcDbSymbolTable").tag(70, records.size());
  if (type == "DIMSTYLE") tag(100, "AcDbDimStyleTable");
  for (const Record& record : records) {
    object(type, record.handle.empty() ? new_handle() : record.handle, own);
    tag(100, "AcDbSymbolTableRecord").tag(100, record_class).tag(2, record.name);
    write_fields();
  }
  tag(0, "ENDTAB");
}

/// The format requires all nine.
void DxfWriter::write_tables() {
  const auto no_flags = [this] { tag(70, 0); };
  // The drawing opens on the plan, however far that lies from the origin.
  table("VPORT", "AcDbViewportTableRecord", {{"*Active"}}, [this] {
    const Point size{high_.x - low_.x, high_.y - low_.y};
    tag(70, 0).pair(10, {0, 0}).pair(11, {1, 1});
    pair(12, {low_.x + size.x / 2, low_.y + size.y / 2});
    tag(40, 1.1 * size.y).tag(41, size.x / size.y);
  });
  table("LTYPE", "AcDbLinetypeTableRecord", {{"ByBlock"}, {"ByLayer"}, {"Continuous"}},
        [this] { tag(70, 0).tag(3, "").tag(72, 65).tag(73, 0).tag(40, 0); });
  std::vector<Record> layers = {{"0"}};
  for (const char* name : layers_) layers.push_back({name});
  table("LAYER", "AcDbLayerTableRecord", layers,
        [this] { tag(70, 0).tag(62, 7).tag(6, "Continuous").tag(390, plot_style_); });
  table("STYLE", "AcDbTextStyleTableRecord", {{"Standard"}},
        [this] { tag(70, 0).tag(40, 0).tag(41, 1).tag(50, 0).tag(71, 0).tag(3, "txt"); });
  table("VIEW", "AcDbViewTableRecord", {}, no_flags);
  table("UCS", "AcDbUCSTableRecord", {}, no_flags);
  table("APPID", "AcDbRegAppTableRecord", {{"ACAD"}}, no_flags);
  table("DIMSTYLE", "AcDbDimStyleTableRecord", {{"Standard"}}, no_flags);
  table("BLOCK_RECORD", "AcDbBlockTableRecord",
        {{"*Model_Space", model_space_}, {"*Paper_Space", paper_space_}}, [] {});
}

void DxfWriter::write_block(const char* name, const Handle& space) {
  entity("BLOCK", "0", space).tag(100, "AcDbBlockBegin").tag(2, name).tag(70, 0);
  pair(10, {}).tag(30, 0).tag(3, name).tag(1, "");
  entity("ENDBLK", "0", space).tag(100, "AcDbBlockEnd");
}

void DxfWriter::write_dictionaries() {
  const Handle root = new_handle();
  const Handle groups = new_handle();
  const Handle styles = new_handle();
  object("DICTIONARY", root, no_owner_).tag(100, "AcDbDictionary");
  tag(3, "ACAD_GROUP").tag(350, groups).tag(3, "ACAD_PLOTSTYLENAME").tag(350, styles);
  object("DICTIONARY", groups, root).tag(100, "AcDbDictionary");
  object("ACDBDICTIONARYWDFLT", styles, root).tag(100, "AcDbDictionary");
  tag(3, "Normal").tag(350, plot_style_);
  tag(100, "AcDbDictionaryWithDefault").tag(340, plot_style_);
  object("ACDBPLACEHOLDER", plot_style_, styles);
}

void DxfWriter::add_line(const char* layer, Point from, Point to) {
  entity("LINE", layer, model_space_).tag(100, "AcDbLine").place(10, from).place(11, to);
}

void DxfWriter::add_loop(const char* layer, const std::vector<Point>& corners) {
  constexpr int closed = 1;
  entity("LWPOLYLINE", layer, model_space_).tag(100, "AcDbPolyline");
  tag(90, corners.size()).tag(70, closed);
  for (const Point at : corners) pair(10, at);
}

void DxfWriter::add_arc(const char* layer, Point centre, double radius, double first, double last) {
  entity("ARC", layer, model_space_).tag(100, "AcDbCircle").place(10, centre).tag(40, radius);
  tag(100, "AcDbArc").tag(50, first).tag(51, last);
}

void DxfWriter::add_text(const char* layer, Point centre, double height, double degrees,
                         std::string_view text) {
  constexpr int centred = 4;
  entity("TEXT", layer, model_space_).tag(100, "AcDbText").place(10, centre).tag(40, height);
  tag(1, dxf_text(text)).tag(50, degrees).tag(72, centred).place(11, centre).tag(100, "AcDbText");
}

std::string DxfWriter::text() && {
  const std::string entities = std::exchange(text_, "");
  section("CLASSES", [] {});
  section("TABLES", [this] { write_tables(); });
  section("BLOCKS", [this] {
    write_block("*Model_Space", model_space_);
    write_block("*Paper_Space", paper_space_);
  });
  section("ENTITIES", [&] { text_ += entities; });
  section("OBJECTS", [this] { write_dictionaries(); });
  tag(0, "EOF");
  // The header comes first, but gives the next free handle.
  const std::string body = std::exchange(text_, "");
  section("HEADER", [this] { write_header(); });
  return text_ + body;
}

}  // namespace biotope::floors
