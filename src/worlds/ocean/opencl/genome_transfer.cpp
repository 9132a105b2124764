// How genomes pass between the host and a device. Each lays out their code in its own way, so as a
// rule only the new ones cross, and only from the device.
#include <algorithm>
#include <utility>

#include "ocean/opencl/device_sea.hpp"

namespace biotope::ocean::opencl {
namespace {

constexpr const char* copy_genomes = "copy genomes";

/// Twice what was last needed, and never less than half of the last room.
u32 ample(u32 needed, u32 capacity, u32 least) {
  return std::max({2 * needed, capacity / 2, least});
}

}  // namespace

bool DeviceSea::is_short_of_genomes() const {
  const Capacity& needed = state_.most_needed;
  return needed.genomes > constants_.capacity.genomes || needed.code > constants_.capacity.code;
}

void DeviceSea::send_genomes() {
  GenomePool& pool = sea_.genomes;
  const std::span<const Instruction> code = pool.all_code();
  Capacity& needed = state_.most_needed;
  Capacity& capacity = constants_.capacity;
  const auto beyond_start = [&](u32 end) { return std::max(end, code_start_) - code_start_; };
  const u32 more_code = ample(beyond_start(needed.code), beyond_start(capacity.code), 4096);
  capacity.genomes = ample(needed.genomes, capacity.genomes, 64);
  needed.genomes = needed.code = 0;

  // The device never frees code.
  u32& code_end = state_.counts.mutant_code_end;
  const bool sends_all = !std::exchange(has_genomes_, true) || code_end > 4 * code.size();
  if (sends_all) code_end = static_cast<u32>(code.size());
  code_start_ = code_end;
  capacity.code = code_end + more_code;
  const auto hold = [&](BufferName name, auto values, std::size_t room) {
    reserve(name, room * sizeof values[0], sends_all ? 0 : buffers_[name].bytes());
    if (sends_all) queue_.write(copy_genomes, buffers_[name], 0, values);
  };
  const std::size_t handles = pool.entries().size() + capacity.genomes;
  hold(genomes_buffer, std::span(pool.entries()), handles);
  hold(genome_totals_buffer, pool.genome_totals(), handles);
  hold(code_buffer, code, capacity.code);

  std::vector<ReservedIds> reserved_ids;
  reserved_ids.reserve(capacity.genomes);
  i32 next_species = sea_.next_species;
  for (u32 nth = 0; nth < capacity.genomes; ++nth)
    reserved_ids.push_back({pool.coming_handle(nth), sea_.take_species(next_species)});
  replace(reserved_ids_buffer, copy_genomes, std::span(reserved_ids));
  reserve(new_genomes_buffer, capacity.genomes * sizeof(NewGenome));
}

void DeviceSea::fetch_genomes() {
  GenomePool& pool = sea_.genomes;
  std::vector<NewGenome> mutants(state_.new_genomes);
  std::vector<Instruction> code(state_.counts.mutant_code_end - code_start_);
  queue_.read(copy_genomes, buffers_[new_genomes_buffer], 0, std::span(mutants));
  queue_.read(copy_genomes, buffers_[code_buffer], code_start_, std::span(code));
  for (const auto& [entry, parent] : mutants)
    pool.add(entry, std::span(code).subspan(entry.start - code_start_, entry.length), parent);
  for (u32 nth = 0; nth < state_.new_species; ++nth) sea_.new_species();
  state_.new_genomes = state_.new_species = 0;
  queue_.read(copy_genomes, buffers_[genome_totals_buffer], 0, pool.genome_totals());
}

}  // namespace biotope::ocean::opencl
