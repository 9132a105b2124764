#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "floor/report/report.hpp"

namespace biotope::floors {
namespace {

/// Of a door's direction, which is always along an axis.
double degrees_toward(Point hinge, Point tip) {
  const Point way{tip.x - hinge.x, tip.y - hinge.y};
  return std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? 0 : 180) : (way.y > 0 ? 90 : 270);
}

/// A DXF file is a list of tags, each a group code and a value. Every object has a handle, in
/// hexadecimal, and names the handle of its owner.
class DxfWriter {
 public:
  DxfWriter(const FloorPlan& plan, const Outline& outline) : plan_(plan), outline_(outline) {}

  std::string write() && {
    section("CLASSES", [] {});
    section("TABLES", [this] { write_tables(); });
    section("BLOCKS", [this] {
      write_block("*Model_Space", model_space_);
      write_block("*Paper_Space", paper_space_);
    });
    section("ENTITIES", [this] { write_entities(); });
    section("OBJECTS", [this] { write_dictionaries(); });
    tag(0, "EOF");
    // The header comes first, but gives the next free handle.
    const std::string body = std::exchange(text_, "");
    section("HEADER", [this] { write_header(); });
    return text_ + body;
  }

 private:
  using Handle = std::string;

  Handle new_handle() { return fmt::format("{:X}", ++handles_); }

  /// A number gets as many digits as it needs to be read back exactly.
  DxfWriter& tag(int code, const auto& value) {
    text_ += fmt::format("{}\n{}\n", code, value);
    return *this;
  }
  DxfWriter& pair(int code, Point at) { return tag(code, at.x).tag(code + 10, at.y); }
  DxfWriter& place(int code, Point at) {
    return pair(code, outline_.in_scenario(at)).tag(code + 20, 0);
  }
  DxfWriter& object(std::string_view type, const Handle& handle, const Handle& owner) {
    return tag(0, type).tag(type == "DIMSTYLE" ? 105 : 5, handle).tag(330, owner);
  }
  DxfWriter& entity(std::string_view type, const char* layer, const Handle& space) {
    object(type, new_handle(), space).tag(100, "AcDbEntity");
    if (space == paper_space_) tag(67, 1);
    return tag(8, layer);
  }

  void section(const char* name, const auto& write_contents) {
    tag(0, "SECTION").tag(2, name);
    write_contents();
    tag(0, "ENDSEC");
  }

  void write_header() {
    constexpr int metres = 6;
    constexpr int metric = 1;
    tag(9, "$ACADVER").tag(1, "AC1015");
    tag(9, "$DWGCODEPAGE").tag(3, "ANSI_1252");
    tag(9, "$INSUNITS").tag(70, metres);
    tag(9, "$MEASUREMENT").tag(70, metric);
    tag(9, "$EXTMIN").place(10, {});
    tag(9, "$EXTMAX").place(10, outline_.extent());
    tag(9, "$HANDSEED").tag(5, new_handle());
  }

  struct Record {
    const char* name;
    Handle handle{};  ///< Empty if nothing refers to it.
  };

  void table(std::string_view type, const char* record_class, const std::vector<Record>& records,
             const auto& write_fields) {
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
  void write_tables() {
    const auto no_flags = [this] { tag(70, 0); };
    // The drawing opens on the plan, however far that lies from the origin.
    table("VPORT", "AcDbViewportTableRecord", {{"*Active"}}, [this] {
      const Point size = outline_.extent();
      tag(70, 0).pair(10, {0, 0}).pair(11, {1, 1});
      pair(12, outline_.in_scenario({size.x / 2, size.y / 2}));
      tag(40, 1.1 * size.y).tag(41, size.x / size.y);
    });
    table("LTYPE", "AcDbLinetypeTableRecord", {{"ByBlock"}, {"ByLayer"}, {"Continuous"}},
          [this] { tag(70, 0).tag(3, "").tag(72, 65).tag(73, 0).tag(40, 0); });
    table("LAYER", "AcDbLayerTableRecord",
          {{"0"}, {"OUTER_WALLS"}, {"WALLS"}, {"DOORS"}, {"AREAS"}},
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

  void write_block(const char* name, const Handle& space) {
    entity("BLOCK", "0", space).tag(100, "AcDbBlockBegin").tag(2, name).tag(70, 0);
    pair(10, {}).tag(30, 0).tag(3, name).tag(1, "");
    entity("ENDBLK", "0", space).tag(100, "AcDbBlockEnd");
  }

  void write_entities() {
    const auto line = [this](const char* layer, Point from, Point to) {
      entity("LINE", layer, model_space_).tag(100, "AcDbLine").place(10, from).place(11, to);
    };
    for (const Wall& it : plan_.walls) line(it.is_outer ? "OUTER_WALLS" : "WALLS", it.from, it.to);
    for (const Door& it : plan_.doors) {
      line("DOORS", it.hinge, it.open);
      entity("ARC", "DOORS", model_space_).tag(100, "AcDbCircle").place(10, it.hinge);
      tag(40, width_of(it)).tag(100, "AcDbArc");
      tag(50, degrees_toward(it.hinge, it.open)).tag(51, degrees_toward(it.hinge, it.shut));
    }
    constexpr int centred = 4;
    for (std::size_t number = 1; number < plan_.middles.size(); ++number) {
      const Chamber& it = plan_.layout.chambers[number];
      entity("TEXT", "AREAS", model_space_).tag(100, "AcDbText").place(10, plan_.middles[number]);
      tag(40, outline_.metres / 7);
      tag(1, fmt::format("{} {:.2f} m2", name_of(it), square_metres(it, outline_)));
      tag(72, centred).place(11, plan_.middles[number]).tag(100, "AcDbText");
    }
  }

  void write_dictionaries() {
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

  const FloorPlan& plan_;
  const Outline& outline_;
  std::string text_;
  std::size_t handles_ = 0;
  Handle no_owner_ = "0";
  Handle model_space_ = new_handle();
  Handle paper_space_ = new_handle();
  Handle plot_style_ = new_handle();
};

}  // namespace

void write_dxf(const FloorPlan& plan, const Outline& outline, std::ostream& out) {
  out << DxfWriter(plan, outline).write();
}

}  // namespace biotope::floors
