#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>

#include "core/platform/memory_limit.hpp"
#include "core/text/strings.hpp"
#include "store/snapshot/file_format.hpp"
#include "store/snapshot/packed_columns.hpp"
#include "store/snapshot/snapshot.hpp"

namespace biotope {
namespace {

namespace layout = snapshot_format;

constexpr std::uint64_t block_size = std::uint64_t{1} << 20;
constexpr std::uint64_t max_index_size = std::uint64_t{16} << 20;

/// Takes a value off the front. The caller has checked that there are bytes enough.
template <class T>
T take(std::string_view& bytes) {
  std::array<char, sizeof(T)> value{};
  bytes.remove_prefix(bytes.copy(value.data(), value.size()));
  return std::bit_cast<T>(value);
}

Descriptor open_for_reading(const std::string& path) {
  return Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

}  // namespace

Snapshot::Snapshot(std::string path) : path_(std::move(path)), file_(open_for_reading(path_)) {
  struct stat status {};
  if (!file_ || ::fstat(file_.number(), &status) != 0) {
    throw InputError(file_failure("read", path_).what());
  }
  if (!S_ISREG(status.st_mode)) throw InputError({path_}, "is not a snapshot file.");
  const auto file_size = static_cast<std::uint64_t>(status.st_size);
  check_preamble(file_size);
  read_index(file_size);
  check_columns();
  read_header();
}

bool Snapshot::is_one(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return false;
  std::string start(layout::magic.size(), '\0');
  return ::pread(open_for_reading(path).number(), start.data(), start.size(), 0) > 0 &&
         start == layout::magic;
}

DamagedFile Snapshot::damage(std::string_view cause) const {
  return {{path_}, fmt::format("this snapshot is damaged: {}.", cause)};
}

std::string Snapshot::read(std::uint64_t offset, std::uint64_t size) const {
  std::string bytes(size, '\0');
  for (std::uint64_t done = 0; done < size;) {
    const ssize_t count =
        ::pread(file_.number(), &bytes[done], size - done, static_cast<off_t>(offset + done));
    if (count == 0) throw damage("it is cut short");
    if (count < 0 && errno != EINTR) throw file_failure("read", path_);
    if (count > 0) done += static_cast<std::uint64_t>(count);
  }
  return bytes;
}

template <class Use>
void Snapshot::read_in_blocks(const ColumnPlace& place, Use use) const {
  for (std::uint64_t done = 0; done < place.stored_size; done += block_size) {
    use(read(place.offset + done, std::min(block_size, place.stored_size - done)));
  }
}

void Snapshot::check_preamble(std::uint64_t file_size) const {
  if (!layout::magic.starts_with(
          read(0, std::min<std::uint64_t>(file_size, layout::magic.size())))) {
    throw DamagedFile({path_}, "is not a Biotope snapshot, or its start is damaged.");
  }
  const std::string preamble = read(0, layout::preamble_size);
  std::string_view rest = std::string_view(preamble).substr(layout::magic.size());
  const auto version = take<std::uint32_t>(rest);
  if (preamble != layout::preamble(version)) throw damage("its format number fails its checksum");
  if (version > layout::version) {
    throw InputError({path_}, fmt::format("is in snapshot format {}, and this Biotope reads up to "
                                          "format {}. Open it with a newer Biotope.",
                                          version, layout::version));
  }
}

void Snapshot::read_index(std::uint64_t file_size) {
  constexpr std::uint64_t frame = layout::preamble_size + layout::trailer_size;
  if (file_size < frame) throw damage("it is cut short");
  const std::string trailer = read(file_size - layout::trailer_size, layout::trailer_size);
  std::string_view rest = trailer;
  const auto index_size = take<std::uint64_t>(rest);
  if (index_size > std::min(file_size - frame, max_index_size)) {
    throw damage("it is cut short, or its end is altered");
  }
  const std::uint64_t index_offset = file_size - layout::trailer_size - index_size;
  const std::string index = read(index_offset, index_size);
  if (layout::checksum(index) != take<std::uint64_t>(rest)) {
    throw damage("its index fails its checksum");
  }

  constexpr std::size_t fixed_part = sizeof(ColumnType) + 3 * sizeof(std::uint64_t);
  std::uint64_t offset = layout::preamble_size;
  for (rest = index; rest.size() >= sizeof(std::uint16_t);) {
    const std::size_t name_size = take<std::uint16_t>(rest);
    if (rest.size() < name_size + fixed_part) throw damage("its index ends too soon");
    const std::string name(rest.substr(0, name_size));
    rest.remove_prefix(name_size);
    const ColumnPlace place{take<ColumnType>(rest), take<std::uint64_t>(rest), offset,
                            take<std::uint64_t>(rest), take<std::uint64_t>(rest)};
    if (place.stored_size > index_offset - offset ||
        place.size / layout::zstd_best_ratio > place.stored_size ||
        !places_.emplace(name, place).second) {
      throw damage(fmt::format("its index is wrong about column '{}'", excerpt(name)));
    }
    offset += place.stored_size;
  }
  if (!rest.empty() || offset != index_offset) throw damage("its index does not cover the file");
}

void Snapshot::check_columns() const {
  double total_size = 0;
  double largest_island = 0;
  for (const auto& [name, place] : places_) {
    layout::RunningChecksum checksum;
    read_in_blocks(place, [&](std::string_view block) { checksum.add(block); });
    if (checksum.digest() != place.checksum) {
      throw damage(fmt::format("column '{}' fails its checksum", excerpt(name)));
    }
    const auto size = static_cast<double>(place.size);
    if (name.starts_with(island_column)) {
      largest_island = std::max(largest_island, size);
    } else {
      total_size += size;
    }
  }
  require_memory(total_size + largest_island, "the world in it", {path_});
}

void Snapshot::read_header() {
  try {
    identity_ = {get_text(layout::world), get_one<std::uint32_t>(layout::rules_version),
                 get_one<std::uint64_t>(layout::seed), get_text(layout::scenario_name),
                 get_text(layout::scenario_text)};
    history_point_.step = get_one<std::uint64_t>(layout::step);
    if (places_.contains(layout::edits))
      history_point_.edits = get_one<std::uint64_t>(layout::edits);
    hash_ = get_one<std::uint64_t>(layout::hash);
  } catch (const DamagedFile&) {
    throw;
  } catch (const InputError& fault) {
    throw damage(fault.what());
  }
}

std::optional<Column> Snapshot::find(std::string_view name) const {
  const auto found = places_.find(name);
  if (found == places_.end()) return std::nullopt;
  const ColumnPlace& place = found->second;
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd(ZSTD_createDCtx(),
                                                                  &ZSTD_freeDCtx);
  if (!zstd) throw std::bad_alloc();
  const auto unsound = [&] { return damage(fmt::format("column '{}' does not unpack", name)); };

  Column column{place.type, std::vector<std::byte>(place.size)};
  ZSTD_outBuffer output{column.bytes.data(), column.bytes.size(), 0};
  std::size_t left = 1;
  read_in_blocks(place, [&](std::string_view block) {
    for (ZSTD_inBuffer input{block.data(), block.size(), 0}; input.pos < input.size;) {
      const std::size_t before = input.pos + output.pos;
      left = ZSTD_decompressStream(zstd.get(), &output, &input);
      if (ZSTD_isError(left) != 0 || input.pos + output.pos == before) throw unsound();
    }
  });
  if (left != 0 || output.pos != output.size) throw unsound();
  return column;
}

}  // namespace biotope
