#pragma once

#include <xxhash.h>
#include <zstd.h>

#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

/// The layout that docs/reference/run-folders.md describes: preamble, columns, index, trailer.
namespace biotope::snapshot_format {

inline constexpr std::uint32_t version = 1;
inline constexpr std::string_view magic = "\211BIOTOPE";
inline constexpr std::uint64_t preamble_size = 16;
inline constexpr std::uint64_t trailer_size = 16;

// The header is a set of columns like any other, under names that no world uses.
inline constexpr std::string_view world = "@world";
inline constexpr std::string_view rules_version = "@rules_version";
inline constexpr std::string_view seed = "@seed";
inline constexpr std::string_view step = "@step";
inline constexpr std::string_view edits = "@edits";
inline constexpr std::string_view hash = "@hash";
inline constexpr std::string_view scenario_name = "@scenario_name";
inline constexpr std::string_view scenario_text = "@scenario";

/// A world waits while it is saved, and higher levels gain little on columns of noisy numbers.
inline constexpr int zstd_level = 1;
/// zstd spends at least 4 bytes on each block of 128 KiB.
inline constexpr std::uint64_t zstd_best_ratio = 32768;

/// Passes on the result of a call that compresses, unless it is an error.
inline std::size_t compressed(std::size_t result) {
  if (ZSTD_isError(result) == 0) return result;
  throw std::runtime_error(std::string("cannot compress: ") + ZSTD_getErrorName(result));
}

template <class T>
void append(std::string& bytes, T value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

inline std::uint64_t checksum(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

/// It has a checksum of its own, so that a damaged version number is not taken for a newer one.
inline std::string preamble(std::uint32_t format_version) {
  std::string bytes(magic);
  append(bytes, format_version);
  append(bytes, static_cast<std::uint32_t>(checksum(bytes)));
  return bytes;
}

/// `checksum` of bytes that come in pieces.
class RunningChecksum {
 public:
  RunningChecksum() {
    if (!state_) throw std::bad_alloc();
    XXH3_64bits_reset(state_.get());
  }
  void add(std::string_view bytes) { XXH3_64bits_update(state_.get(), bytes.data(), bytes.size()); }
  [[nodiscard]] std::uint64_t digest() const { return XXH3_64bits_digest(state_.get()); }

 private:
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{XXH3_createState(),
                                                                  &XXH3_freeState};
};

}  // namespace biotope::snapshot_format
