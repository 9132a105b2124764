#include "lab/watching/run_history.hpp"

#include <bit>

#include "core/state/saved_texts.hpp"

namespace biotope {
namespace {

/// A world that is watched more slowly than this would take long to fill a chart.
constexpr double slow_speed = 40;

template <class Items, class Get>
auto gathered(const Items& items, Get get) {
  std::vector<std::decay_t<std::invoke_result_t<Get, typename Items::value_type>>> column;
  column.reserve(items.size());
  for (const auto& item : items) column.push_back(std::invoke(get, item));
  return column;
}

std::vector<ChronicleEntry> entries_in(const StateReader& snapshot) {
  const auto steps = snapshot.get<std::uint64_t>("@chronicle.step");
  const auto kinds = unpacked(snapshot, "@chronicle.kind", steps.size());
  const auto texts = unpacked(snapshot, "@chronicle.text", steps.size());
  const auto species = unpacked(snapshot, "@chronicle.species", steps.size());
  const auto colours = snapshot.get<std::uint32_t>("@chronicle.colour", steps.size());
  std::vector<ChronicleEntry> entries;
  entries.reserve(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i)
    entries.push_back(
        {steps[i], kinds[i], texts[i], species[i], std::bit_cast<Colour>(colours[i]), {}});
  return entries;
}

ChronicleMemory memory_in(const StateReader& snapshot) {
  const auto invented = unpacked(snapshot, "@chronicle.invented");
  ChronicleMemory memory{{invented.begin(), invented.end()}, {}, {}};
  const auto families = unpacked(snapshot, "@chronicle.inherited.family");
  const auto traits = unpacked(snapshot, "@chronicle.inherited.trait", families.size());
  for (std::size_t i = 0; i < families.size(); ++i)
    memory.inherited.emplace(families[i], traits[i]);
  const auto kinds = unpacked(snapshot, "@chronicle.record.kind");
  const auto amounts = snapshot.get<std::int64_t>("@chronicle.record.amount", kinds.size());
  for (std::size_t i = 0; i < kinds.size(); ++i) memory.records[kinds[i]] = amounts[i];
  return memory;
}

}  // namespace

RunHistory RunHistory::of(const World& world, const WorldKind& kind) {
  return {
      {}, {}, StatisticsHistory(world, kind.usual_speed < slow_speed ? 5 : steps_between_prunings)};
}

RunHistory RunHistory::carried_by(const StateReader& snapshot, const World& world,
                                  const WorldKind& kind) {
  RunHistory history = of(world, kind);
  if (!snapshot.find("@chronicle.step")) return history;
  history.chronicle = entries_in(snapshot);
  history.chronicler = Chronicler(memory_in(snapshot));
  const auto names = unpacked(snapshot, "@statistics.name");
  const auto steps = snapshot.get<std::uint64_t>("@statistics.step");
  const auto values = snapshot.get<float>("@statistics.value", names.size() * steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto row = std::span(values).subspan(i * names.size(), names.size());
    history.statistics.add_earlier({steps[i], {row.begin(), row.end()}}, names);
  }
  return history;
}

void RunHistory::save(StateWriter& writer) const {
  const auto put = [&]<class T>(const char* name, const std::vector<T>& column) {
    if constexpr (std::is_same_v<T, std::string>) {
      put_texts(writer, name, column, Role::record);
    } else {
      writer.put(name, column, Role::record);
    }
  };
  const auto first = [](const auto& pair) { return pair.first; };
  const auto second = [](const auto& pair) { return pair.second; };
  put("@chronicle.step", gathered(chronicle, &ChronicleEntry::step));
  put("@chronicle.kind", gathered(chronicle, &ChronicleEntry::kind));
  put("@chronicle.text", gathered(chronicle, &ChronicleEntry::text));
  put("@chronicle.species", gathered(chronicle, &ChronicleEntry::species));
  put("@chronicle.colour", gathered(chronicle, [](const ChronicleEntry& entry) {
        return std::bit_cast<std::uint32_t>(entry.colour);
      }));
  const ChronicleMemory& memory = chronicler.memory();
  put("@chronicle.invented", gathered(memory.invented, std::identity()));
  put("@chronicle.inherited.family", gathered(memory.inherited, first));
  put("@chronicle.inherited.trait", gathered(memory.inherited, second));
  put("@chronicle.record.kind", gathered(memory.records, first));
  put("@chronicle.record.amount", gathered(memory.records, second));
  put("@statistics.name", statistics.names());
  put("@statistics.step", gathered(statistics.samples(), &StatisticsSample::step));
  std::vector<float> values;  // Fine enough for a chart.
  for (const StatisticsSample& sample : statistics.samples())
    values.insert(values.end(), sample.values.begin(), sample.values.end());
  put("@statistics.value", values);
}

}  // namespace biotope
