#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/world/world.hpp"
#include "store/history_point.hpp"
#include "system/files.hpp"

namespace biotope {

inline constexpr std::string_view snapshot_extension = ".biotope";

/// What a run is of. With it, step 0 can be made again.
struct RunIdentity {
  std::string world;
  std::uint32_t rules_version = 0;
  std::uint64_t seed = 0;
  std::string scenario_name;
  std::string scenario_text;  ///< Self-contained.

  /// Whatever the version of the rules, which may rise in the course of a run.
  [[nodiscard]] bool is_same_run(const RunIdentity& other) const {
    return seed == other.seed && scenario_text == other.scenario_text;
  }
};

/// A file that is not as it was written: cut short, altered, or never ours.
class DamagedFile : public InputError {
 public:
  using InputError::InputError;
};

/// Writes atomically, a column at a time. The world has taken that many `edits` by hand.
void write_snapshot(const std::string& path, const RunIdentity& identity, const World& world,
                    std::uint64_t edits = 0);

/// The same, for a world that stands at `point` and is saved by this function.
void write_snapshot(const std::string& path, const RunIdentity& identity, HistoryPoint point,
                    const SaveFunction& save);

void write_snapshot(std::ostream& out, const RunIdentity& identity, HistoryPoint point,
                    const SaveFunction& save);

/// An open snapshot. Columns stay on disk until they are asked for.
class Snapshot final : public StateReader {
 public:
  /// Checks every byte. Throws `DamagedFile`, or a plain `InputError` for a file that may well be
  /// sound: one that cannot be opened, is in a newer format, or is too big for this machine.
  explicit Snapshot(std::string path);

  /// Whether the file begins as a snapshot does.
  static bool is_one(const std::string& path);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const RunIdentity& identity() const { return identity_; }
  [[nodiscard]] std::uint64_t step() const { return history_point_.step; }
  [[nodiscard]] HistoryPoint history_point() const { return history_point_; }
  /// The world's hash when it was saved.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  [[nodiscard]] std::optional<Column> find(std::string_view name) const override;

 private:
  struct ColumnPlace {
    ColumnType type = ColumnType::u8;
    std::uint64_t size = 0;
    std::uint64_t offset = 0;
    std::uint64_t stored_size = 0;
    std::uint64_t checksum = 0;
  };

  [[nodiscard]] DamagedFile damage(std::string_view cause) const;
  [[nodiscard]] std::string read(std::uint64_t offset, std::uint64_t size) const;
  template <class Use>
  void read_in_blocks(const ColumnPlace& place, Use use) const;
  void check_preamble(std::uint64_t file_size) const;
  void read_index(std::uint64_t file_size);
  void check_columns() const;
  void read_header();

  std::string path_;
  Descriptor file_;
  std::map<std::string, ColumnPlace, std::less<>> places_;
  RunIdentity identity_;
  HistoryPoint history_point_;
  std::uint64_t hash_ = 0;
};

}  // namespace biotope
