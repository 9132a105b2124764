#include "lab/loading/private_paths.hpp"

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/file_finder.hpp"
#include "core/state/saved_texts.hpp"

namespace biotope {

std::string without_folders(const std::string& path) {
  if (std::ranges::count(builtins(), path, &Builtin::name) > 0) return path;
  // A scenario may have been typed on Windows.
  return path.substr(path.find_last_of("/\\") + 1);
}

Scenario without_folders(const Scenario& scenario, const Schema& schema) {
  Scenario bare = scenario;
  bare.files.clear();
  const auto rename = [&](Settings& values, const std::vector<Parameter>& parameters) {
    for (const Parameter& parameter : parameters) {
      if (parameter.type != ValueType::file || !values.has(parameter.key)) continue;
      const std::string name = values.text(parameter.key);
      values.set(parameter.key, attach(bare.files, without_folders(name), scenario.files.at(name)));
    }
  };
  rename(bare.settings, schema.parameters);
  rename(bare.settings, {Parameter::file(start_key, start_extension, "")});
  for (const ListSchema& list : schema.lists) {
    for (Settings& entry : bare.lists.at(list.key)) rename(entry, list.fields);
  }
  return bare;
}

void PathTrimmer::put_bytes(std::string_view name, ColumnType type,
                            std::span<const std::byte> bytes, Role role) {
  if (role != Role::record || type != ColumnType::u8 || !name.ends_with(".origin"))
    return next_.put_bytes(name, type, bytes, role);
  MemoryState column;
  column.put_bytes(name, type, bytes, role);
  std::vector<std::string> paths = unpacked(column, name);
  for (std::string& path : paths) path = without_folders(path);
  put_texts(next_, name, paths, role);
}

}  // namespace biotope
