#include "herd/tracks.hpp"

#include <fmt/core.h>

#include "core/memory.hpp"
#include "herd/range.hpp"

namespace biotope::herd {
namespace {

/// With the copies that growing and saving take.
constexpr double bytes_for_a_footprint = 4 * sizeof(Footprint);

bool is_recorded(const Range& range, std::uint64_t step) {
  return step % (range.laws.track_interval * range.tracks.thinning) == 0;
}

}  // namespace

void make_room_for_tracks(Range& range) {
  std::vector<Footprint>& prints = range.tracks.prints;
  const std::size_t rows = prints.size() + 2 * range.beasts.size();
  if (!range.tracks.are_all_kept || !is_recorded(range, range.step + 1) ||
      rows <= prints.capacity())
    return;
  const std::size_t room = rows + rows / 4;
  require_memory(
      static_cast<double>(room) * bytes_for_a_footprint,
      fmt::format("keeping more tracks, as tracks.every = {} asks,", range.laws.track_interval));
  prints.reserve(room);
}

void leave_tracks(Range& range) {
  Tracks& tracks = range.tracks;
  const std::size_t most_rows = tracks.are_all_kept ? SIZE_MAX : range.laws.track_rows;
  // With room for fewer than three moments, no thinning could make room for another.
  if (!is_recorded(range, range.step) || 3 * range.beasts.size() > most_rows) return;
  for (const Beast& beast : range.beasts) {
    const Looks& it = beast.looks;
    if (!it.is_dead)
      tracks.prints.push_back(
          {range.step, it.id, it.species, it.x, it.y, it.heading, it.speed, it.size});
  }
  while (tracks.prints.size() > most_rows) {
    tracks.thinning *= 2;
    std::erase_if(tracks.prints, [&](const Footprint& it) { return !is_recorded(range, it.step); });
  }
}

}  // namespace biotope::herd
