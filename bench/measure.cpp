#include "measure.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <map>
#include <numbers>
#include <stdexcept>

#include "core/scenario_file.hpp"
#include "ocean/ocean.hpp"

namespace biotope::bench {
namespace {

std::map<std::string, double> counts_of(const World& world) {
  std::map<std::string, double> counts;
  for (const Statistic& statistic : world.statistics()) {
    if (const auto* count = std::get_if<std::int64_t>(&statistic.value))
      counts[statistic.name] = static_cast<double>(*count);
  }
  return counts;
}

/// The area for each body, which `bench.bodies` keeps as the scenario has it.
double area_per_body(const Scenario& scenario) {
  auto bodies = static_cast<double>(scenario.settings.whole("stones.count"));
  for (const Settings& entry : scenario.lists.at("founders"))
    bodies += static_cast<double>(entry.whole("count"));
  return scenario.settings.number("sea.width") * scenario.settings.number("sea.height") / bodies;
}

Measurement run(const Job& job) {
  const std::vector<WorldKind> kinds = {ocean::kind()};
  const Scenario scenario =
      load_scenario(job.scenario, kinds, {fmt::format("bench.bodies={}", job.bodies)});
  const std::unique_ptr<World> world = kinds[0].create(scenario, 1, job.engine);
  for (int step = 0; step < job.warm_steps; ++step) world->step();

  auto before = counts_of(*world);
  const std::vector<PhaseTime> phases_before = world->profile();
  const auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < job.steps; ++step) world->step();
  Measurement result{};
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

  auto after = counts_of(*world);
  const auto gained = [&](const char* name) { return after[name] - before[name]; };
  const auto mean = [&](const char* name) { return (after[name] + before[name]) / 2; };
  const bool alive = after["cells"] > 0;
  result.body_steps = alive ? gained("cell_steps") : after["stones"] * job.steps;
  result.bodies = result.body_steps / job.steps;
  const std::vector<PhaseTime> phases = world->profile();
  for (std::size_t phase = 0; phase < phases.size(); ++phase) {
    auto& [name, seconds] = result.phases.at(phase);
    phases[phase].name.copy(name.data(), name.size() - 1);
    seconds = phases[phase].seconds - phases_before[phase].seconds;
  }
  if (alive) {
    result.coverage = std::numbers::pi * result.bodies /
                      (area_per_body(scenario) * static_cast<double>(job.bodies));
    result.readings_per_cell_step = gained("sense_readings") / result.body_steps;
    result.swimming_share = mean("swimming_cells") / mean("cells");
    result.linked_share = mean("linked_cells") / mean("cells");
    result.cell_steps_per_birth = result.body_steps / gained("births");
    result.other_bodies = mean("bubbles") + mean("corpses");
  }
  return result;
}

}  // namespace

Measurement measure(const Job& job) {
  std::array<int, 2> ends{};
  std::fflush(nullptr);
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::runtime_error("cannot start a process to measure in");
  if (child == 0) {
    try {
      const Measurement result = run(job);
      _exit(write(ends[1], &result, sizeof result) == sizeof result ? 0 : 1);
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
      _exit(1);
    }
  }
  close(ends[1]);
  Measurement result{};
  const bool complete = read(ends[0], &result, sizeof result) == sizeof result;
  close(ends[0]);
  rusage usage{};
  wait4(child, nullptr, 0, &usage);
  if (!complete) throw std::runtime_error(job.scenario + " did not finish");
  result.peak_bytes = 1024.0 * static_cast<double>(usage.ru_maxrss);
  return result;
}

}  // namespace biotope::bench
