#include "store/snapshot/packed_columns.hpp"

#include <zstd.h>
#include <array>
#include <bit>

#include "core/platform/memory_limit.hpp"
#include "store/snapshot/file_format.hpp"

namespace biotope {
namespace {

class PackingWriter final : public StateWriter {
 public:
  void put_bytes(std::string_view name, ColumnType type, std::span<const std::byte> bytes,
                 Role /*role*/) override {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(snapshot_format::compressed(ZSTD_compress(
        frame.data(), frame.size(), bytes.data(), bytes.size(), snapshot_format::zstd_level)));
    snapshot_format::append(packed, static_cast<std::uint16_t>(name.size()));
    packed += name;
    snapshot_format::append(packed, type);
    snapshot_format::append(packed, std::uint64_t{bytes.size()});
    snapshot_format::append(packed, std::uint64_t{frame.size()});
    packed += frame;
  }

  std::string packed;
};

InputError malformed_columns() { return InputError("an island's columns are malformed"); }

std::string_view cut_off(std::string_view& rest, std::uint64_t size) {
  if (size > rest.size()) throw malformed_columns();
  const std::string_view front = rest.substr(0, size);
  rest.remove_prefix(size);
  return front;
}

template <class T>
T cut_off(std::string_view& rest) {
  std::array<char, sizeof(T)> bytes{};
  cut_off(rest, bytes.size()).copy(bytes.data(), bytes.size());
  return std::bit_cast<T>(bytes);
}

}  // namespace

std::string pack_columns(const std::function<void(StateWriter&)>& write) {
  PackingWriter writer;
  write(writer);
  return std::move(writer.packed);
}

MemoryState unpack_columns(std::string_view packed) {
  struct Packed {
    std::string_view name;
    ColumnType type;
    std::uint64_t size;
    std::string_view frame;
  };
  std::vector<Packed> columns;
  double total = 0;
  while (!packed.empty()) {
    const Packed& column = columns.emplace_back(
        Packed{cut_off(packed, cut_off<std::uint16_t>(packed)), cut_off<ColumnType>(packed),
               cut_off<std::uint64_t>(packed), cut_off(packed, cut_off<std::uint64_t>(packed))});
    if (ZSTD_getFrameContentSize(column.frame.data(), column.frame.size()) != column.size ||
        column.size / snapshot_format::zstd_best_ratio > column.frame.size())
      throw malformed_columns();
    total += static_cast<double>(column.size);
  }
  require_memory(total, "an island");
  MemoryState state;
  for (const auto& [name, type, size, frame] : columns) {
    std::vector<std::byte> bytes(size);
    if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size)
      throw malformed_columns();
    state.put_bytes(name, type, bytes, Role::record);
  }
  return state;
}

}  // namespace biotope
