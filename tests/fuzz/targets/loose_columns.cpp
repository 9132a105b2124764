#include "fuzz/targets/loose_columns.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "core/error.hpp"
#include "store/snapshot/packed_columns.hpp"

namespace biotope::fuzz {
namespace {

struct LooseHead {
  std::uint16_t name_size = 0;
  std::uint16_t type = 0;
  std::uint32_t size = 0;
};

/// Calls `use` with a zero of the column's type.
void with_type(ColumnType type, auto use) {
  const auto if_it_is = [&](auto zero) {
    if (column_type<decltype(zero)>() == type) use(zero);
  };
  std::apply([&](auto... zeros) { (if_it_is(zeros), ...); },
             std::tuple<std::uint8_t, std::int16_t, std::uint32_t, std::int32_t, std::uint64_t,
                        std::int64_t, float, double>());
}

template <class T>
T awkward_value(T old, T neighbour, std::minstd_rand& dice) {
  using Limits = std::numeric_limits<T>;
  if constexpr (std::is_floating_point_v<T>) {
    const auto power = static_cast<T>(std::pow(10.0, static_cast<double>(dice() % 40) - 20));
    const std::array<T, 12> values = {0,
                                      -old,
                                      old * 2,
                                      old * power,
                                      neighbour,
                                      1,
                                      power,
                                      -power,
                                      Limits::max(),
                                      Limits::infinity(),
                                      Limits::quiet_NaN(),
                                      Limits::denorm_min()};
    return values[dice() % values.size()];
  } else {
    const auto bits = static_cast<std::uint64_t>(old);
    const std::uint64_t power = std::uint64_t{1} << dice() % (8 * sizeof(T));
    const auto most = static_cast<std::uint64_t>(Limits::max());
    const std::array<std::uint64_t, 10> values = {
        0,           bits + 1,  bits - 1,  static_cast<std::uint64_t>(neighbour),
        dice() % 40, power,     power - 1, most,
        most + 1,    UINT64_MAX};
    return static_cast<T>(values[dice() % values.size()]);
  }
}

void change_a_value(Column& column, std::minstd_rand& dice) {
  with_type(column.type, [&](auto value) {
    const std::size_t count = column.bytes.size() / sizeof value;
    if (count == 0) return;
    std::byte* place = &column.bytes[dice() % count * sizeof value];
    auto neighbour = value;
    std::memcpy(&value, place, sizeof value);
    std::memcpy(&neighbour, &column.bytes[dice() % count * sizeof value], sizeof value);
    value = awkward_value(value, neighbour, dice);
    std::memcpy(place, &value, sizeof value);
  });
}

/// Repeats or drops its last value, or drops them all.
void change_length(Column& column, std::uint_fast32_t how) {
  with_type(column.type, [&](auto value) {
    std::vector<std::byte>& bytes = column.bytes;
    if (bytes.size() < sizeof value) return bytes.resize(sizeof value);
    bytes.resize(
        std::array{bytes.size() + sizeof value, bytes.size() - sizeof value, std::size_t{0}}[how]);
    if (how == 0)
      std::copy_n(bytes.end() - 2 * sizeof value, sizeof value, bytes.end() - sizeof value);
  });
}

void change_bytes(Column& column, Mutagen& mutagen) {
  std::string bytes(reinterpret_cast<const char*>(column.bytes.data()), column.bytes.size());
  const bool is_text = column.type == ColumnType::u8;
  mutagen.mutate(bytes, bytes.size() + (is_text ? 64 : 0));
  const std::span changed = std::as_bytes(std::span(bytes));
  column.bytes.assign(changed.begin(), changed.end());
}

/// An island's columns are compressed, so they must be changed from within.
bool change_within(Column& outer, Mutagen& mutagen) try {
  std::string bytes = loose_bytes(
      unpack_columns({reinterpret_cast<const char*>(outer.bytes.data()), outer.bytes.size()}));
  mutate_columns(bytes, mutagen);
  const MemoryState changed = loose_state(bytes);
  bytes = pack_columns([&](StateWriter& writer) {
    for (const auto& [name, column] : changed.columns())
      writer.put_bytes(name, column.type, column.bytes, Role::state);
  });
  const std::span packed = std::as_bytes(std::span(bytes));
  outer.bytes.assign(packed.begin(), packed.end());
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace

std::string loose_bytes(const MemoryState& state) {
  std::string bytes;
  for (const auto& [name, column] : state.columns()) {
    const LooseHead head{static_cast<std::uint16_t>(name.size()),
                         static_cast<std::uint16_t>(column.type),
                         static_cast<std::uint32_t>(column.bytes.size())};
    bytes.append(reinterpret_cast<const char*>(&head), sizeof head);
    bytes += name;
    bytes.append(reinterpret_cast<const char*>(column.bytes.data()), column.bytes.size());
  }
  return bytes;
}

MemoryState loose_state(std::string_view bytes) {
  MemoryState state;
  for (LooseHead head; bytes.size() >= sizeof head;) {
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&head), sizeof head));
    if (bytes.size() < std::size_t{head.name_size} + head.size) break;
    state.put_bytes(bytes.substr(0, head.name_size), static_cast<ColumnType>(head.type),
                    std::as_bytes(std::span(bytes.substr(head.name_size, head.size))), Role::state);
    bytes.remove_prefix(std::size_t{head.name_size} + head.size);
  }
  return state;
}

void mutate_columns(std::string& bytes, Mutagen& mutagen) {
  std::minstd_rand& dice = mutagen.dice;
  auto columns = loose_state(bytes).columns();
  if (columns.empty()) return mutagen.mutate(bytes, SIZE_MAX);
  const auto chosen = std::next(columns.begin(), static_cast<long>(dice() % columns.size()));
  const std::uint_fast32_t how = dice() % 32;
  if (how > 8 && chosen->first.starts_with(island_column)) {
    if (!change_within(chosen->second, mutagen)) change_bytes(chosen->second, mutagen);
  } else if (how < 3) {
    const std::string table = chosen->first.substr(0, chosen->first.find('.'));
    const bool is_alone = dice() % 2 == 0;
    for (auto& [name, column] : columns) {
      if (is_alone ? name == chosen->first : name.starts_with(table)) change_length(column, how);
    }
  } else if (how == 3) {
    columns.erase(chosen);
  } else if (how < 8 || (how < 24 && chosen->second.type == ColumnType::u8)) {
    change_bytes(chosen->second, mutagen);
  } else {
    change_a_value(chosen->second, dice);
  }
  MemoryState state;
  for (const auto& [name, column] : columns)
    state.put_bytes(name, column.type, column.bytes, Role::state);
  bytes = loose_bytes(state);
}

}  // namespace biotope::fuzz
