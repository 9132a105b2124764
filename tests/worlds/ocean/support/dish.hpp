#pragma once

#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "worlds/ocean/support/test_ocean.hpp"

// A founder runs its first instruction at step 1. The next follows 50 steps later, or 100 after a
// birth or the growth of a standard organelle.
namespace biotope::ocean::test {

using Id = std::uint64_t;
using Overrides = std::vector<std::string>;

inline constexpr Point centre = {32, 32};
/// Leaves only the cost that a test is about.
inline const Overrides free_living = {"dna.cost=0", "cells.living_cost=0"};

/// DNA that copies each valid reading of slot 1 to `Seen::probed`. It takes 200 steps.
inline const std::string probe =
    "hormone 8 = -1\nprio 8 = slot 1 + 0\ngrow 8 hormone prio 8..8 hormone 8\n";
inline constexpr double nothing_read = -1;

/// DNA that makes prio entry 7 give `value` for as long as slot 7 is kept. It takes 150 steps.
std::string constant_output(double value);

/// A cell, with hormones and slots counted from 1 as in a genome.
struct Seen : CellRow {
  Point at;
  [[nodiscard]] double hormone(std::size_t number) const { return hormones.at(number - 1); }
  [[nodiscard]] const std::string& slot(std::size_t number) const { return slots.at(number - 1); }
  [[nodiscard]] double probed() const { return hormone(8); }
};

struct Founder {
  Point at = centre;
  Point velocity = {};
  double energy = 3000;
  int age = 0;
  std::string species = "cell";
  bool halts = true;  ///< Its genome gains the last line "halt: jump halt".
};

/// A sea 64 on a side in which nothing rises, sinks or decays. Every step is audited.
class Dish : public TestOcean {
 public:
  explicit Dish(const Overrides& overrides = {});

  Id add(const std::string& genome, const Founder& founder = {});
  /// One entry of `[[place.WHAT]]`.
  Dish& place(const std::string& what, Point at, const std::string& more = "");
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the same, but it chains.
  Dish& run(int steps);

  /// These throw if there is no such cell.
  [[nodiscard]] Seen cell(Id id) const;
  [[nodiscard]] Seen child_of(Id parent) const;
  /// A number that `describe` gives for the cell.
  [[nodiscard]] double measure(Id id, const std::string& name) const;
  /// The cell at the far end of the link in slot 1, or 0.
  [[nodiscard]] Id held_by(Id owner) const;
};

/// Two kin that touch, and that pass through each other so that only a link can move them.
struct Pair {
  explicit Pair(const std::string& owner_genome, const std::string& other_genome = "",
                Overrides overrides = {}, Point other_at = {33.9, 32});
  [[nodiscard]] double gap() const;

  Dish dish;
  Id owner;
  Id other;
};

/// A founder at the centre, after so many steps.
Seen alone(const std::string& genome, int steps, const Overrides& overrides = {});

double distance(Point from, Point to);
/// In turns, from 0 to 1.
double direction(Point from, Point to);
double turns_apart(double a, double b);

}  // namespace biotope::ocean::test
