#pragma once

#include "core/chronicle/chronicler.hpp"
#include "core/world/world.hpp"
#include "store/sqlite/database.hpp"

namespace biotope {

/// The tables `chronicle` and `censuses` of a run.sqlite. The chronicler's state is never stored:
/// it is found again by giving it the stored censuses, so a resumed run tells the same story.
class ChronicleLog {
 public:
  explicit ChronicleLog(Database database) : database_(std::move(database)) {}

  /// All that are in the file. One from before the chronicle has none.
  [[nodiscard]] std::vector<ChronicleEntry> stored() const;
  /// Each stored census's species, but only once for each genome that was its commonest. `living`
  /// is the sum over those censuses.
  [[nodiscard]] std::vector<SpeciesSummary> sightings() const;
  /// One that has taken the stored censuses up to the world's step.
  [[nodiscard]] Chronicler chronicler_for(const World& world) const;

  // These two are for a log that is being written, and include what is held.
  [[nodiscard]] const std::vector<ChronicleEntry>& entries() const { return entries_; }
  [[nodiscard]] const Chronicler& chronicler() const { return chronicler_; }

  // These four belong inside a transaction. Only the last keeps the checksums up to date.
  void create_tables() const;
  /// Drops what an unbroken run would not have on reaching the world's step.
  void rewind(const World& world);
  void copy_from(const ChronicleLog& parent, const World& world);
  void write_held() const;

  void drop_held();
  /// Takes a census if one is due. Returns the genomes that the run must keep for good.
  std::set<std::uint64_t> observe(const World& world);
  /// Takes a last census of a world that has ended between two.
  void hold_final_rows(const World& world);

 private:
  void take_census(const World& world);
  [[nodiscard]] bool has_tables() const;

  Database database_;
  Chronicler chronicler_;
  std::vector<ChronicleEntry> entries_;
  std::vector<SqlRow> held_entries_;
  std::vector<SqlRow> held_censuses_;
};

}  // namespace biotope
