#include "store/parcel.hpp"

#include <zstd.h>
#include <array>
#include <bit>

#include "core/memory.hpp"
#include "store/snapshot_format.hpp"

namespace biotope {
namespace {

class ParcelWriter final : public StateWriter {
 public:
  void put_bytes(std::string_view name, ColumnType type, std::span<const std::byte> bytes,
                 Role /*role*/) override {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(snapshot_format::compressed(ZSTD_compress(
        frame.data(), frame.size(), bytes.data(), bytes.size(), snapshot_format::zstd_level)));
    snapshot_format::append(parcel, static_cast<std::uint16_t>(name.size()));
    parcel += name;
    snapshot_format::append(parcel, type);
    snapshot_format::append(parcel, std::uint64_t{bytes.size()});
    snapshot_format::append(parcel, std::uint64_t{frame.size()});
    parcel += frame;
  }

  std::string parcel;
};

InputError malformed_parcel() { return InputError("an island's columns are malformed"); }

std::string_view cut_off(std::string_view& rest, std::uint64_t size) {
  if (size > rest.size()) throw malformed_parcel();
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

std::string pack_parcel(const std::function<void(StateWriter&)>& write) {
  ParcelWriter writer;
  write(writer);
  return std::move(writer.parcel);
}

MemoryState unpack_parcel(std::string_view parcel) {
  struct Packed {
    std::string_view name;
    ColumnType type;
    std::uint64_t size;
    std::string_view frame;
  };
  std::vector<Packed> columns;
  double total = 0;
  while (!parcel.empty()) {
    const Packed& column = columns.emplace_back(
        Packed{cut_off(parcel, cut_off<std::uint16_t>(parcel)), cut_off<ColumnType>(parcel),
               cut_off<std::uint64_t>(parcel), cut_off(parcel, cut_off<std::uint64_t>(parcel))});
    if (ZSTD_getFrameContentSize(column.frame.data(), column.frame.size()) != column.size ||
        column.size / snapshot_format::zstd_best_ratio > column.frame.size())
      throw malformed_parcel();
    total += static_cast<double>(column.size);
  }
  require_memory(total, "an island");
  MemoryState state;
  for (const auto& [name, type, size, frame] : columns) {
    std::vector<std::byte> bytes(size);
    if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size)
      throw malformed_parcel();
    state.put_bytes(name, type, bytes, Role::record);
  }
  return state;
}

}  // namespace biotope
