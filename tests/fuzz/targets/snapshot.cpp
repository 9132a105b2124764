// An input is a snapshot file, for the store's reader, or loose columns, for the worlds' loaders.
#include "store/snapshot/snapshot.hpp"

#include "core/scenario/scenario_file.hpp"
#include "fixtures/scratch.hpp"
#include "fuzz/targets/exercise.hpp"
#include "fuzz/targets/loose_columns.hpp"
#include "fuzz/targets/small_worlds.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/world_kinds.hpp"
#include "store/snapshot/file_format.hpp"
#include "system/files.hpp"

namespace biotope::fuzz {
namespace {

namespace layout = snapshot_format;

std::string scratch_snapshot() {
  static const test::Scratch scratch;
  return scratch / "input.biotope";
}

/// Nearly all inputs keep their seed's scenario, and reading it again would take half the time.
const Scenario& scenario_in(const StateReader& state) {
  static std::map<std::vector<char>, Scenario> known;
  const std::vector<char> text = state.get<char>(layout::scenario_text);
  if (const auto found = known.find(text); found != known.end()) return found->second;
  if (known.size() > 200) known.clear();
  Scenario scenario = shrunk(parse_scenario({text.data(), text.size()}, input_name, world_kinds()));
  return known[text] = std::move(scenario);
}

/// No hash is compared, since whoever forges a column can forge the hash.
void restore_and_exercise(const StateReader& state) {
  const Scenario& scenario = scenario_in(state);
  const WorldKind& kind = find_kind(world_kinds(), scenario.world);
  const std::unique_ptr<World> world = kind.restore(scenario, state, one_thread);
  if (Settings edited = *world->settings(); !shrink(edited)) exercise(kind, *world, 2);
}

void read_snapshot(std::string_view bytes) {
  if (!bytes.starts_with(layout::magic)) return restore_and_exercise(loose_state(bytes));
  test::write_bytes(scratch_snapshot(), bytes);
  RunListener silent;
  const Snapshot snapshot(scratch_snapshot());
  restore_and_exercise(snapshot);
  // Now it is known to be small.
  restore_world(world_kinds(), snapshot, one_thread, silent);
}

Seeds snapshot_seeds() {
  Seeds seeds;
  for (const auto& [name, text] : small_worlds()) {
    const Scenario scenario = parse_scenario(text, name, world_kinds());
    LoadedWorld loaded = start_world(world_kinds(), scenario, 1, one_thread);
    loaded.world->run_to(scenario.steps);
    MemoryState state;
    state.put(layout::scenario_text, std::vector<char>(text.begin(), text.end()));
    loaded.world->save(state);
    seeds[name + ".columns"] = loose_bytes(state);
    if (name != "floor") continue;
    // The store treats all worlds alike, so the one with the fewest columns stands for them.
    loaded.identity.scenario_text = text;
    write_snapshot(scratch_snapshot(), loaded.identity, *loaded.world);
    seeds[name + ".biotope"] = read_file(scratch_snapshot());
  }
  return seeds;
}

/// Mends the checksums, as far as the index can be followed.
void reseal_snapshot(std::string& file) {
  const auto number_at = [&](std::size_t at, auto number) {
    file.copy(reinterpret_cast<char*>(&number), sizeof number, at);
    return number;
  };
  const auto seal = [&](std::size_t at, std::uint64_t from, std::uint64_t size) {
    const std::uint64_t sum = layout::checksum(std::string_view(file).substr(from, size));
    std::memcpy(&file[at], &sum, sizeof sum);
  };
  if (file.size() < layout::preamble_size + layout::trailer_size) return;
  const std::size_t trailer = file.size() - layout::trailer_size;
  const auto index_size = number_at(trailer, std::uint64_t{});
  if (index_size > trailer) return;
  std::uint64_t column = layout::preamble_size;
  for (std::size_t at = trailer - index_size; column < trailer;) {
    // A name's length, the name, a type, two sizes and the checksum.
    at += 2 + number_at(at, std::uint16_t{}) + 1 + 3 * sizeof(std::uint64_t);
    if (at > trailer) break;
    const auto stored_size = number_at(at - 16, std::uint64_t{});
    seal(at - 8, column, stored_size);
    column += stored_size;
  }
  seal(trailer + 8, trailer - index_size, index_size);
}

void mutate_snapshot(std::string& bytes, Mutagen& mutagen) {
  if (!bytes.starts_with(layout::magic)) return mutate_columns(bytes, mutagen);
  mutagen.mutate(bytes, bytes.size());
  if (mutagen.dice() % 8 != 0) reseal_snapshot(bytes);
}

}  // namespace

Target snapshot_target() { return {"snapshot", read_snapshot, snapshot_seeds, mutate_snapshot}; }

}  // namespace biotope::fuzz
