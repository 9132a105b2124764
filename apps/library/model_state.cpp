#include "conversions.hpp"
#include "model_world.hpp"

namespace biotope::library {
namespace {

/// The numbers are stored in snapshots and never change.
enum StoredType : std::uint8_t { wholes_type = 1, numbers_type, texts_type };

// A user's text may hold any byte, so no separator would do.
StoredType put_values(const std::string& key, const api::Texts& texts, StateWriter& writer) {
  std::vector<char> letters;
  std::vector<std::uint64_t> lengths;
  for (const std::string& text : texts) {
    letters.insert(letters.end(), text.begin(), text.end());
    lengths.push_back(text.size());
  }
  writer.put(key, letters);
  writer.put(key + ".lengths", lengths);
  return texts_type;
}

template <class Number>
StoredType put_values(const std::string& key, const std::vector<Number>& values,
                      StateWriter& writer) {
  writer.put(key, values);
  return std::is_integral_v<Number> ? wholes_type : numbers_type;
}

api::Texts get_texts(const std::string& key, const StateReader& reader) {
  const std::string letters = reader.get_text(key);
  std::string_view left = letters;
  api::Texts texts;
  for (const std::uint64_t length : reader.get<std::uint64_t>(key + ".lengths")) {
    if (length > left.size()) throw InputError(fmt::format("column '{}' is too short", key));
    texts.emplace_back(left.substr(0, length));
    left.remove_prefix(length);
  }
  return texts;
}

decltype(api::Column::values) get_values(const std::string& key, std::uint8_t type,
                                         const StateReader& reader) {
  if (type == wholes_type) return reader.get<std::int64_t>(key);
  if (type == numbers_type) return reader.get<double>(key);
  if (type == texts_type) return get_texts(key, reader);
  throw InputError(fmt::format("column '{}' has an unknown type", key));
}

}  // namespace

void save_table(const std::string& name, const api::Table& table, StateWriter& writer) {
  api::Texts names;
  std::vector<std::uint8_t> types;
  for (const api::Column& column : table.columns()) {
    const std::string key = fmt::format("table.{}.{}", name, names.size());
    const auto put = [&](const auto& values) { return put_values(key, values, writer); };
    types.push_back(std::visit(put, column.values));
    names.push_back(column.name);
  }
  put_values(fmt::format("table.{}.names", name), names, writer);
  writer.put(fmt::format("table.{}.types", name), types);
}

api::Table load_table(const std::string& name, const StateReader& reader) {
  const api::Texts names = get_texts(fmt::format("table.{}.names", name), reader);
  const auto types = reader.get<std::uint8_t>(fmt::format("table.{}.types", name), names.size());
  std::vector<api::Column> columns;
  columns.reserve(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) {
    const std::string key = fmt::format("table.{}.{}", name, at);
    columns.push_back({names[at], get_values(key, types[at], reader)});
  }
  return with_internal_errors([&] { return api::Table(std::move(columns)); });
}

}  // namespace biotope::library
