#include "lab/running/summary.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "lab/json.hpp"

namespace biotope {
namespace {

std::string to_json(const Statistic& statistic) {
  const auto& value = statistic.value;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  if (const auto* real = std::get_if<double>(&value)) return json::number(*real);
  return "null";
}

std::string to_json(const ChronicleEntry& entry) {
  return json::object({{"step", std::to_string(entry.step)},
                       {"kind", json::text(entry.kind)},
                       {"genome", std::to_string(entry.specimen.genome)},
                       {"text", json::text(entry.text)}});
}

std::string line(std::string_view name, std::string_view value) {
  return fmt::format("{:<22} {}\n", name, value);
}

std::string speed_of(const Summary& summary) {
  const Engine& engine = summary.engine;
  const std::string on = !engine.device_name.empty()
                             ? fmt::format("{} ({})", engine.backend, engine.device_name)
                             : fmt::format("{}{}, {} thread{}", engine.backend,
                                           engine.target.empty() ? "" : " (" + engine.target + ")",
                                           engine.threads, engine.threads == 1 ? "" : "s");
  return fmt::format("{:.0f} steps/s for {:.1f} s on {}{}",
                     static_cast<double>(summary.steps_taken) / summary.run_seconds,
                     summary.run_seconds, on,
                     engine.ranks > 1 ? fmt::format(" on each of {} ranks", engine.ranks) : "");
}

}  // namespace

Summary summarise(const LoadedWorld& loaded) {
  const World& world = *loaded.world;
  Summary summary;
  summary.world = loaded.identity.world;
  summary.scenario = loaded.identity.scenario_name;
  summary.rules_version = loaded.kind->rules_version;
  summary.seed = loaded.identity.seed;
  summary.step = world.step_count();
  summary.hash = world.hash();
  summary.engine = world.engine();
  summary.statistics = world.statistics();
  summary.ending = world.ending();
  return summary;
}

std::string to_json(const Summary& summary) {
  json::Members statistics;
  for (const Statistic& one : summary.statistics) statistics.emplace_back(one.name, to_json(one));
  json::Members members = {{"world", json::text(summary.world)},
                           {"scenario", json::text(summary.scenario)},
                           {"seed", std::to_string(summary.seed)},
                           {"step", std::to_string(summary.step)},
                           {"hash", json::text(fmt::format("{:016x}", summary.hash))},
                           {"rules_version", std::to_string(summary.rules_version)},
                           {"backend", json::text(summary.engine.backend)},
                           {"threads", std::to_string(summary.engine.threads)},
                           {"seconds", json::number(summary.seconds)},
                           {"run_seconds", json::number(summary.run_seconds)},
                           {"out", summary.out.empty() ? "null" : json::text(summary.out)},
                           {"report", summary.report.empty() ? "null" : json::text(summary.report)},
                           {"stats", json::object(statistics)}};
  if (!summary.engine.target.empty()) {
    members.emplace_back("target", json::text(summary.engine.target));
  }
  if (!summary.engine.device_name.empty()) {
    members.emplace_back("device", json::text(summary.engine.device_name));
  }
  if (summary.engine.ranks > 1) members.emplace_back("ranks", std::to_string(summary.engine.ranks));
  if (!summary.video.empty()) members.emplace_back("video", json::text(summary.video));
  if (summary.ending) members.emplace_back("ending", json::text(*summary.ending));
  if (summary.has_reached) members.emplace_back("reached", fmt::format("{}", *summary.has_reached));
  if (!summary.chronicle.empty()) {
    std::vector<std::string> entries;
    entries.reserve(summary.chronicle.size());
    for (const ChronicleEntry& entry : summary.chronicle) entries.push_back(to_json(entry));
    members.emplace_back("chronicle", json::array(entries));
  }
  if (!summary.phases.empty()) {
    json::Members phases;
    json::Members bytes;
    for (const PhaseTime& phase : summary.phases) {
      phases.emplace_back(phase.name, json::number(phase.seconds));
      if (phase.bytes > 0) bytes.emplace_back(phase.name, std::to_string(phase.bytes));
    }
    members.emplace_back("phases", json::object(phases));
    if (!bytes.empty()) members.emplace_back("phase_bytes", json::object(bytes));
  }
  return json::object(members) + '\n';
}

std::string to_text(const Statistic& statistic) {
  if (std::holds_alternative<std::monostate>(statistic.value)) return "-";
  const auto* real = std::get_if<double>(&statistic.value);
  return real != nullptr ? fmt::format("{:.2f}", *real) : to_json(statistic);
}

std::string to_text(const ChronicleEntry& entry) {
  std::string text = entry.text;  // It holds a name that a user may have chosen.
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
  return fmt::format("{:>11}  {}", grouped(entry.step), text);
}

std::string to_text(const Summary& summary) {
  std::string text = fmt::format("{}, seed {}, at step {}{}\n", summary.scenario, summary.seed,
                                 summary.step, summary.ending ? ": " + *summary.ending : "");
  for (const Statistic& one : summary.statistics) text += line("  " + one.name, to_text(one));
  text += line("hash", fmt::format("{:016x}", summary.hash));
  if (summary.seconds > 0) {
    text += line("speed", speed_of(summary));
    const auto share = [&](const std::string& name, double seconds) {
      return line("  " + name,
                  fmt::format("{:8.3f} s {:5.1f}%", seconds, 100 * seconds / summary.run_seconds));
    };
    for (const PhaseTime& phase : summary.phases) text += share(phase.name, phase.seconds);
    if (!summary.phases.empty())
      text += share("statistics, saving", summary.run_seconds - summary.seconds);
  }
  if (!summary.chronicle.empty()) text += "chronicle\n";
  for (const ChronicleEntry& entry : summary.chronicle) text += to_text(entry) + '\n';
  if (!summary.out.empty()) text += line("run folder", summary.out);
  if (!summary.video.empty()) text += line("video", summary.video);
  if (!summary.picture.empty()) text += line("picture", summary.picture);
  if (!summary.report.empty()) text += line("report", summary.report);
  return text;
}

}  // namespace biotope
