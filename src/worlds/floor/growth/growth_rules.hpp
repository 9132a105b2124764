// The genome for a brief. Every gene lies from 0 to 1.
#pragma once

#include <span>

#include "core/maths/random_stream.hpp"
#include "floor/brief/brief.hpp"

namespace biotope::floors {

/// The first shoot grows from the entrance, and each other one branches from an earlier one.
inline constexpr int corridor_shoots = 9;

enum class ShootGene : std::uint8_t {
  presence,  ///< It grows if this is above a half.
  parent,
  side,
  branching,  ///< How far along the parent's way it starts.
  reach,      ///< How much of the free way ahead it takes.
  count
};

enum class RoomGene : std::uint8_t {
  haste,  ///< The higher, the sooner it grows.
  east,   ///< The levels that it seeks in the signals from the two sides of the site.
  north,
  size,
  proportion,
  evenness,  ///< Above a half, it takes an even share of the stretch that it grows in.
  count
};

/// How the cells of one kind of room answer each signal. An answer to each kind follows these.
enum class ResponseGene : std::uint8_t { place, enclosure, daylight, entrance, count };

struct GrowthRules {
  /// Rules with every gene at 0.
  static GrowthRules blank(const Brief& brief);
  static GrowthRules invented(const Brief& brief, RandomStream& random);
  /// `faulty_rooms` change more often than the others.
  void mutate(const Brief& brief, std::span<const int> faulty_rooms, RandomStream& random);

  [[nodiscard]] double of_shoot(int shoot, ShootGene gene) const { return genes[at(shoot, gene)]; }
  [[nodiscard]] double of_room(int room, RoomGene gene) const { return genes[at(room, gene)]; }
  [[nodiscard]] double response(int kind, ResponseGene signal) const {
    return genes[first_response + kind * responses + static_cast<int>(signal)];
  }
  [[nodiscard]] double response(int kind, int to_kind) const {
    return genes[first_response + kind * responses + static_cast<int>(ResponseGene::count) +
                 to_kind];
  }

  static int at(int shoot, ShootGene gene) {
    return shoot * static_cast<int>(ShootGene::count) + static_cast<int>(gene);
  }
  static int at(int room, RoomGene gene) {
    return at(corridor_shoots, ShootGene{}) + room * static_cast<int>(RoomGene::count) +
           static_cast<int>(gene);
  }

  std::vector<float> genes;
  int first_response = 0;
  int responses = 0;  ///< For each kind.
};

}  // namespace biotope::floors
