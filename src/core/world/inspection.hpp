#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/scene/scene.hpp"
#include "core/world/object_id.hpp"
#include "core/world/species.hpp"

namespace biotope {

/// One line of what a world tells about an object in it.
struct Fact {
  std::string name;
  std::string value;
};

/// An amount that has a limit.
struct Gauge {
  std::string name;
  double share = 0;  ///< From 0 to 1.
  std::string text;  ///< As in "1,204 of 3,000 E".
};

struct InspectionTable {
  enum class Tone {
    plain,
    idle,    ///< Unset, invalid or false.
    active,  ///< In use, or true, at this moment.
    added,   ///< These two are for what a mutation has changed.
    removed,
  };
  struct TableRow {
    std::vector<std::string> cells;
    Tone tone = Tone::plain;
    bool is_greyed = false;  ///< A line that never runs, whatever its tone.
    bool operator==(const TableRow&) const = default;
  };

  std::string title;
  std::vector<std::string> columns;
  std::vector<TableRow> rows;
  bool is_code = false;
  bool operator==(const InspectionTable&) const = default;
};

/// All that there is to know about one object, for people.
struct Inspection {
  std::string title;
  std::vector<Gauge> gauges;
  std::vector<Fact> facts;
  std::vector<InspectionTable> tables;
  std::uint64_t genome = 0;  ///< For `Genealogy::genome_text`; 0 if it has none.
  std::string species{};     ///< Its `SpeciesSummary::name`, if it has a genome.
};

/// How a creature ended.
struct Death {
  std::string cause;  ///< As in "It starved." It names the killer, if there was one.
  std::optional<ObjectId> killer{};
};

/// The ground that a world covers.
struct Extent {
  Region whole;        ///< What a picture of all of it shows.
  Point period;        ///< After which it repeats; 0 along an axis that does not wrap.
  bool is_3d = false;  ///< It has three dimensions, and `whole` spans its x and z.
};

/// What the window asks about the objects in a world, which may leave any of it unanswered.
class WorldInspector {
 public:
  virtual ~WorldInspector() = default;

  [[nodiscard]] virtual Extent extent() const { return {}; }
  /// What lies at a point; empty if nothing does.
  [[nodiscard]] virtual std::vector<Fact> describe(Point /*at*/) const { return {}; }
  /// What a click there chooses, in a flat world whose objects are not discs.
  [[nodiscard]] virtual std::optional<ObjectId> area_at(Point /*at*/,
                                                        const SceneRequest& /*shown*/) const {
    return {};
  }
  /// Those of the objects that still exist, in the same order.
  [[nodiscard]] virtual std::vector<ObjectLocation> locate(
      std::span<const ObjectId> /*objects*/) const {
    return {};
  }
  [[nodiscard]] virtual std::optional<Inspection> inspect(const ObjectId& /*object*/) const {
    return {};
  }
  /// The cells or parts of the living organism that this one belongs to, the eldest first. Empty if
  /// it belongs to none. Cheap enough to ask at every step.
  [[nodiscard]] virtual std::vector<ObjectId> organism_of(const ObjectId& /*part*/) const {
    return {};
  }
  [[nodiscard]] virtual std::optional<Inspection> inspect_organism(const ObjectId& /*part*/) const {
    return {};
  }
  /// Of a part that was alive at the last step. A world may have forgotten by the next.
  [[nodiscard]] virtual std::optional<Death> death_of(const ObjectId& /*part*/) const { return {}; }
  /// The living that have an id above this, in order of id. Cheap if they are few.
  [[nodiscard]] virtual std::vector<Birth> born_after(std::uint64_t /*id*/) const { return {}; }
  /// The commonest first.
  [[nodiscard]] virtual std::vector<SpeciesSummary> species() const { return {}; }
};

}  // namespace biotope
