#include <algorithm>
#include <filesystem>
#include <iostream>

#include "commands.hpp"
#include "compute/devices.hpp"
#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "lab/json.hpp"
#include "lab/parameter_reference.hpp"
#include "lab/world_kinds.hpp"
#include "render/opengl/headless_context.hpp"
#include "render/opengl/no_open_gl.hpp"

namespace biotope::cli {
namespace {

struct ListedBuiltin {
  std::string name;
  std::string world;
  std::string description;
};

std::vector<ListedBuiltin> scenarios() {
  std::vector<ListedBuiltin> listed;
  for (const Builtin& builtin : builtins()) {
    if (builtin.extension() != scenario_extension) continue;
    const Scenario scenario = parse_scenario(builtin.bytes, builtin.name(), world_kinds());
    listed.push_back({builtin.name(), scenario.world, scenario.description});
  }
  return listed;
}

/// `sort` is the genome's extension or the script's.
std::vector<ListedBuiltin> files_with(std::string WorldKind::*sort) {
  std::vector<ListedBuiltin> listed;
  for (const Builtin& builtin : builtins()) {
    const WorldKind& kind = find_kind(world_kinds(), builtin.world());
    const bool is_a_design = builtin.extension() == design_extension;
    if (is_a_design ? sort != &WorldKind::genome_extension : builtin.extension() != kind.*sort)
      continue;
    listed.push_back({builtin.name(), kind.name, std::string(builtin.first_comment())});
  }
  return listed;
}

std::vector<ListedBuiltin> genomes() { return files_with(&WorldKind::genome_extension); }
std::vector<ListedBuiltin> scripts() { return files_with(&WorldKind::script_extension); }

std::string as_json(const std::vector<ListedBuiltin>& listed) {
  std::vector<std::string> items;
  items.reserve(listed.size());
  for (const ListedBuiltin& one : listed) {
    items.push_back(json::object({{"name", json::text(one.name)},
                                  {"world", json::text(one.world)},
                                  {"description", json::text(one.description)}}));
  }
  return json::array(items);
}

void print_lines(std::string_view heading, const std::vector<ListedBuiltin>& listed) {
  std::cout << heading << '\n';
  for (const ListedBuiltin& one : listed)
    std::cout << fmt::format("  {:<14} {}\n", one.name, one.description);
}

/// A genome or a script. Throws if the name is nearly a genome's.
const Builtin* find_code(const std::string& name) {
  for (const WorldKind& kind : world_kinds()) {
    for (const std::string& extension : {kind.genome_extension, kind.script_extension}) {
      if (extension.empty()) continue;
      if (const Builtin* code = find_builtin(kind.name, name, extension)) return code;
    }
  }
  std::vector<std::string> known;
  for (const ListedBuiltin& genome : genomes()) known.push_back(genome.name);
  const std::string advice = suggestion(lower_case(name), known);
  std::error_code ignored;
  if (advice.empty() || name.find('/') != std::string::npos ||
      std::filesystem::exists(name, ignored)) {
    return nullptr;
  }
  throw InputError(fmt::format("'{}' is not built in.{}", excerpt(name), advice));
}

std::vector<std::string> vector_targets() {
  std::vector<std::string> targets;
  for (const WorldKind& kind : world_kinds()) {
    if (!kind.vector_targets) continue;
    for (const std::string& target : kind.vector_targets()) {
      if (std::ranges::count(targets, target) == 0) targets.push_back(target);
    }
  }
  return targets;
}

std::string as_json(const compute::Device& device) {
  return json::object({{"number", std::to_string(device.number)},
                       {"name", json::text(device.name)},
                       {"platform", json::text(device.platform)},
                       {"version", json::text(device.version)},
                       {"type", json::text(device.type)},
                       {"compute_units", std::to_string(device.compute_units)},
                       {"memory_bytes", std::to_string(device.memory_bytes)}});
}

struct RendererStatus {
  std::string renderer;
  std::string obstacle;  ///< Why there is none.
};

RendererStatus find_renderer() {
  try {
    return {HeadlessContext().renderer(), ""};
  } catch (const NoOpenGl& fault) {
    return {"", fault.what()};
  }
}

}  // namespace

int list(const Arguments& arguments) {
  if (arguments.as_json) {
    std::cout << json::object({{"scenarios", as_json(scenarios())},
                               {"genomes", as_json(genomes())},
                               {"scripts", as_json(scripts())}})
              << '\n';
    return 0;
  }
  print_lines("Scenarios", scenarios());
  print_lines("Genomes", genomes());
  print_lines("Scripts", scripts());
  return 0;
}

int show(const Arguments& arguments) {
  Scenario scenario;
  try {
    scenario = load_scenario(arguments.subject, world_kinds());
  } catch (const InputError&) {
    const Builtin* code = find_code(arguments.subject);
    if (code == nullptr) throw;
    std::cout << code->bytes;
    return 0;
  }
  const WorldKind& kind = find_kind(world_kinds(), scenario.world);
  std::cout << (arguments.as_reference ? reference_page(kind)
                                       : print_scenario(scenario, kind.schema));
  return 0;
}

int devices(const Arguments& arguments) {
  std::vector<std::string> targets = vector_targets();
  const std::vector<compute::Device>& found = compute::devices();
  const auto [renderer, obstacle] = find_renderer();
  if (arguments.as_json) {
    std::ranges::transform(targets, targets.begin(), json::text);
    std::vector<std::string> items;
    items.reserve(found.size());
    for (const compute::Device& device : found) items.push_back(as_json(device));
    std::cout << json::object({{"vector_targets", json::array(targets)},
                               {"opencl", json::array(items)},
                               {"renderer", renderer.empty() ? "null" : json::text(renderer)}})
              << '\n';
    return 0;
  }
  std::cout << "Vector instruction sets, best first\n  " << joined(targets) << "\nOpenCL devices\n";
  for (const compute::Device& device : found) {
    std::cout << fmt::format("  {}: {} ({}, {} compute units, {:.1f} GB; {})\n", device.number,
                             device.name, device.type, device.compute_units,
                             static_cast<double>(device.memory_bytes) / 1e9, device.platform);
  }
  if (found.empty()) std::cout << "  none\n";
  std::cout << "OpenGL renderer, which draws pictures\n  "
            << (renderer.empty() ? "none: " + obstacle : renderer) << '\n';
  return 0;
}

}  // namespace biotope::cli
