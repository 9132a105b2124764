#include <algorithm>
#include <filesystem>

#include "core/text/encoding.hpp"
#include "lab/portraits/forms.hpp"
#include "lab/report/html/elements.hpp"
#include "lab/report/sections.hpp"
#include "render/offscreen_renderer.hpp"

namespace biotope::report {
namespace {

namespace fs = std::filesystem;

constexpr int last_width = 1600;
constexpr int earlier_width = 1000;
constexpr std::uint64_t most_earlier = 6;

/// Empty for a world that has nothing to show.
std::string figure_of(const World& world, int width, std::optional<OffscreenRenderer>& renderer) {
  SceneRequest request{.width = width, .wants_legend = width == last_width};
  Scene scene = world.scene(request);
  if (scene.view.width == 0) return "";
  if (scene.view.height > width * 3 / 4) {
    request.height = width * 3 / 4;
    scene = world.scene(request);
  }
  if (!renderer) renderer.emplace();
  const Picture picture = renderer->render(scene);
  return fmt::format(
      "<figure class='picture'><img width='{0}' height='{1}' alt='The world at step {2}' "
      "src='{3}'><figcaption>Step {2}</figcaption></figure>\n",
      picture.width, picture.height, grouped(world.step_count()), data_address(picture));
}

std::optional<LoadedWorld> restored(const LoadedWorld& like, const std::string& path,
                                    std::vector<std::string>& notes) {
  try {
    const Snapshot snapshot(path);
    if (!snapshot.identity().is_same_run(like.identity)) throw InputError("of another run");
    RunListener silent;
    return restore_world({like.kind, 1}, snapshot, {"auto", 1, ""}, silent);
  } catch (const InputError&) {
    // A run that goes on may have thinned it away meanwhile, which is no fault.
    if (std::error_code ignored; fs::exists(path, ignored)) {
      notes.push_back(fmt::format("The snapshot {} cannot be read, and is not among the pictures.",
                                  fs::path(path).filename().string()));
    }
    return std::nullopt;
  }
}

std::string earlier_figures(const LoadedWorld& loaded, const RunPaths& run,
                            std::uint64_t most_bytes, std::optional<OffscreenRenderer>& renderer,
                            std::vector<std::string>& notes) {
  const std::uint64_t now = loaded.world->step_count();
  std::map<std::uint64_t, std::string> unused = run.snapshots();
  unused.erase(unused.lower_bound(now), unused.end());
  if (unused.empty()) return "";
  std::uint64_t heaviest = 1;
  for (const auto& [step, path] : unused) {
    std::error_code gone;
    const std::uint64_t bytes = fs::file_size(path, gone);
    if (!gone) heaviest = std::max(heaviest, bytes);
  }
  const std::uint64_t count =
      std::min({most_earlier, std::uint64_t{unused.size()}, most_bytes / heaviest});
  if (count == 0) {
    notes.emplace_back(
        "The earlier snapshots are too large to draw quickly, so there is only the last picture. "
        "'biotope report' takes longer, and draws larger ones.");
  }

  const std::uint64_t first = unused.begin()->first;
  std::map<std::uint64_t, std::string> figures;
  while (figures.size() < count && !unused.empty()) {
    const std::uint64_t ideal = first + (now - first) / count * figures.size();
    const auto nearest = unused.extract(std::ranges::min_element(unused, {}, [&](const auto& one) {
      return std::max(one.first, ideal) - std::min(one.first, ideal);
    }));
    if (const std::optional<LoadedWorld> then = restored(loaded, nearest.mapped(), notes)) {
      figures[nearest.key()] = figure_of(*then->world, earlier_width, renderer);
    }
  }
  std::string html;
  for (const auto& [step, figure] : figures) html += figure;
  return html;
}

}  // namespace

std::string data_address(const Picture& picture) {
  std::string data = to_base64(encode_jpeg(picture));
  std::erase(data, '\n');
  return "data:image/jpeg;base64," + data;
}

Section forms_section(const LoadedWorld& loaded) {
  Section section{"forms", "Forms through time", ""};
  if (!loaded.kind->show_forms) return section;
  for (const auto& [id, title] : loaded.world->genealogy().leading_genomes()) {
    const Descent descent = descent_of(id, *loaded.world, nullptr);
    if (descent.size() < 2) continue;
    const Picture picture =
        take_picture(forms_along(descent, loaded, usual_forms, usual_forms_width));
    section.body += fmt::format(
        "<figure class='picture'><img width='{0}' height='{1}' alt='Ancestors of {2}' src='{3}'>"
        "<figcaption>From the founder to {2}, in {4}</figcaption></figure>\n",
        picture.width, picture.height, escaped(title), data_address(picture),
        counted(descent.size() - 1, "change"));
  }
  if (!section.body.empty())
    section.body.insert(0,
                        "<p class='lead'>Ancestors from evenly spaced times, each grown alone and "
                        "all drawn at one scale, with the step at which each arose.</p>");
  return section;
}

Pictures draw_pictures(const LoadedWorld& loaded, const RunPaths& run, std::uint64_t most_bytes,
                       std::vector<std::string>& notes) {
  Pictures pictures;
  try {
    std::optional<OffscreenRenderer> renderer;
    pictures.last = figure_of(*loaded.world, last_width, renderer);
    if (renderer) pictures.earlier = earlier_figures(loaded, run, most_bytes, renderer, notes);
  } catch (const NoOpenGl& cause) {
    notes.push_back(fmt::format("There are no pictures: {}", cause.what()));
  }
  return pictures;
}

}  // namespace biotope::report
