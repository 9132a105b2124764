#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/scene.hpp"
#include "core/things.hpp"

namespace biotope {

/// One line of what a world tells about a thing in it.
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

struct Table {
  enum class Tone {
    plain,
    idle,    ///< Unset, invalid or false.
    active,  ///< In use, or true, at this moment.
  };
  struct Row {
    std::vector<std::string> cells;
    Tone tone = Tone::plain;
    bool operator==(const Row&) const = default;
  };

  std::string title;
  std::vector<std::string> columns;
  std::vector<Row> rows;
  bool is_code = false;
  bool operator==(const Table&) const = default;
};

/// All that there is to know about one thing, for people.
struct Inspection {
  std::string title;
  std::vector<Gauge> gauges;
  std::vector<Fact> facts;
  std::vector<Table> tables;
  std::uint64_t genome = 0;  ///< For `World::genome_text`; 0 if it has none.
};

/// The living of one species.
struct Species {
  std::uint64_t id = 0;  ///< For `SceneRequest::spotlight`. Never 0.
  std::string name;
  Colour colour;
  std::int64_t living = 0;
  std::string diet;  ///< Empty if unknown.
  Thing member;      ///< The youngest carrier of its commonest genome.
  std::uint64_t genome = 0;
};

/// The ground that a world covers.
struct Extent {
  Region whole;           ///< What a picture of all of it shows.
  Point period;           ///< After which it repeats; 0 along an axis that does not wrap.
  bool is_solid = false;  ///< It has three dimensions, and `whole` spans its x and z.
};

}  // namespace biotope
