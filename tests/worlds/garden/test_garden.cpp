#include "worlds/garden/test_garden.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "garden/garden.hpp"

namespace biotope::garden {
namespace {

const std::vector<WorldKind>& kinds() {
  static const std::vector<WorldKind> garden = {kind()};
  return garden;
}

}  // namespace

TestGarden::TestGarden(Scenario scenario, std::uint64_t seed, int threads)
    : scenario_(std::move(scenario)),
      world_(kinds()[0].create(scenario_, seed, {"auto", threads})) {}

TestGarden::TestGarden(const std::string& lines, std::uint64_t seed, int threads)
    : TestGarden(parse_scenario("world = \"garden\"\n" + lines, "test.toml", kinds()), seed,
                 threads) {}

TestGarden TestGarden::of(const std::string& name, const std::vector<std::string>& overrides,
                          std::uint64_t seed, int threads) {
  return {load_scenario(name, kinds(), overrides), seed, threads};
}

void TestGarden::edit(const std::string& entries) {
  for (const Edit& edit : parse_edits(entries, kinds()[0])) world_->apply(edit);
}

void TestGarden::edit(const std::string& list, const std::string& genome, const std::string& keys) {
  const bool is_a_name = genome.find('\n') == std::string::npos;
  edit(fmt::format("[[{}]]\ngenome = 'a.genome'\n{}\n[files]\n'a.genome' = '''\n{}'''", list, keys,
                   is_a_name ? built_in(genome) : genome));
}

void TestGarden::set(const std::string& key, const std::string& value) {
  edit(fmt::format("[[set]]\n{} = {}", key, value));
}

void TestGarden::run(double seconds) {
  world_->run_to(world_->step_count() + std::lround(seconds * steps_per_second));
  if (!(stat("audit_error") < 1e-6))
    throw std::runtime_error(fmt::format("the audit is out by {}", stat("audit_error")));
}

void TestGarden::restore(const StateReader& state, int threads) {
  world_ = kinds()[0].restore(scenario_, state, {"auto", threads});
}

const GardenState& TestGarden::state() const { return state_of(*world_); }

const GardenBody& TestGarden::body(const std::string& name) const {
  const auto found = std::ranges::find(state().bodies, name, &GardenBody::name);
  if (found == state().bodies.end()) throw std::runtime_error("there is no " + name);
  return *found;
}

std::vector<Part> TestGarden::parts(const std::string& name, const std::string& tissue) const {
  std::vector<Part> found = body(name).parts;
  std::erase_if(found, [&](const Part& part) { return part.tissue().name != tissue; });
  return found;
}

double TestGarden::stat(const std::string& name) const {
  for (const Statistic& statistic : world_->statistics()) {
    if (statistic.name != name) continue;
    const auto* count = std::get_if<std::int64_t>(&statistic.value);
    return count != nullptr ? static_cast<double>(*count) : std::get<double>(statistic.value);
  }
  throw std::logic_error("no statistic " + name);
}

double TestGarden::distance_in(double seconds, const std::string& name) {
  const Vec start = body(name).centre_of_mass();
  run(seconds);
  return levelled(body(name).centre_of_mass() - start).length();
}

MemoryState TestGarden::saved() const {
  MemoryState saved;
  world_->save(saved);
  return saved;
}

std::string built_in(const std::string& name, const std::string& old,
                     const std::string& replacement) {
  for (const Builtin& builtin : builtins()) {
    if (builtin.path != "garden/" + name + ".genome") continue;
    std::string text(builtin.bytes);
    return text.replace(text.find(old), old.size(), replacement);
  }
  throw std::logic_error("no genome " + name);
}

std::string panel(double degrees) {
  return fmt::format(R"(species = "panel"
kingdom = "plant"
tissues = [{{name = "post", kind = "root"}}, {{name = "leaf", kind = "leaf", size = 0.01}}]
rules = [
  {{tissue = "post", do = "lengthen", length = 2}},
  {{tissue = "post", when = "length > 1.9", do = "bud", into = "leaf", face = "left", along = 0.9, roll = {}}},
  {{tissue = "leaf", do = "lengthen", length = 1}},
  {{tissue = "leaf", do = "thicken", width = 1}}]
)",
                     (90 - degrees) * pi / 180);
}

double stock_of(const GardenBody& body, Chemical chemical) {
  double total = 0;
  for (const Part& part : body.parts) total += part.stock[chemical];
  return total;
}

}  // namespace biotope::garden
