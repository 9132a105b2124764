#pragma once

#include <cstdint>
#include <vector>

namespace biotope::herd {

struct HerdState;

struct TrackPoint {
  std::uint64_t step = 0;
  std::uint64_t id = 0;
  std::uint32_t species = 0;
  double x = 0;
  double y = 0;
  double heading = 0;
  double speed = 0;
  double size = 0;
};

/// Where everyone was, over the whole run.
struct Tracks {
  /// The user chose the interval, and no limit. Otherwise, when it is full, every other moment is
  /// dropped.
  bool are_all_kept = false;
  std::uint64_t thinning = 1;      ///< Multiplies the interval.
  std::vector<TrackPoint> points;  ///< By step, then by id.
};

/// Call before a step. Throws `InputError` if memory could not hold what that would record.
void make_room_for_tracks(HerdState& state);

/// Records where everyone is, if that is due.
void record_tracks(HerdState& state);

}  // namespace biotope::herd
