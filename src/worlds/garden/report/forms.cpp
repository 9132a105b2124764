#include <algorithm>

#include "core/text/strings.hpp"
#include "garden/breeding/measures.hpp"
#include "garden/contests/staging.hpp"
#include "garden/edits/founders.hpp"
#include "garden/report/report.hpp"
#include "garden/step/phases.hpp"
#include "garden/view/scene.hpp"

namespace biotope::garden {
namespace {

/// In lengths of the row. From so far, all its forms are seen from the same side.
constexpr double row_distance = 3;
constexpr double row_gap = 1.25;  ///< The room that each form has, over the width of the widest.

std::string size_of_form(const GardenBody& body) {
  const std::string parts = counted(body.parts.size(), "part");
  if (body.form == BodyForm::plant)
    return fmt::format("{:.2f} m tall, {}", body.bounds.high.y(), parts);
  return fmt::format("{:.2f} m long, {}", length_at_rest(body), parts);
}

}  // namespace

GrownForm grown_form(const Scenario& open, const Attachment& file) {
  auto state = std::make_unique<GardenState>(open.settings, read_laws(open.settings, open), 1);
  const GardenStrain* strain = state->pool.add(parse_genome(file), nullptr, 0);
  const Kingdom kingdom = strain->genome.kingdom;
  const double seconds = seconds_to_grow(open, kingdom);
  GardenBody largest =
      grown_founder(*state, strain, {zero, 1, kingdom == Kingdom::animal ? seconds : 0, 1});
  if (kingdom == Kingdom::animal) return {std::move(state), std::move(largest)};
  const ObjectId first = {"part", largest.parts.front().id};
  add_placed_body(*state, largest);
  const Workers one_thread(1);
  PhaseTimer timer;
  while (static_cast<double>(state->step) * step_seconds < seconds) {
    for (std::uint64_t step = 0; step < steps_per_second; ++step)
      take_step(*state, one_thread, timer);
    const GardenBody* plant = organism_with(*state, first);
    if (plant == nullptr) break;
    if (plant->volume() > largest.volume()) largest = *plant;
  }
  // Its colours are to tell its tissues, and not how it fared at that moment.
  for (Part& part : largest.parts) part.stock = part.capacity;
  return {std::move(state), std::move(largest)};
}

Scene show_forms(const Scenario& home, std::span<const CaptionedGenome> genomes, int width) {
  Scenario open = in_the_open(home);
  std::vector<GrownForm> forms;
  Vec room = zero;
  for (const CaptionedGenome& entry : genomes) {
    const Bounds& bounds = forms.emplace_back(grown_form(open, entry.genome)).body.bounds;
    const Vec sides = bounds.high - bounds.low;
    room.setMax({sides.x(), bounds.high.y(), sides.z()});
  }
  const auto count = static_cast<double>(forms.size());
  // Slender forms stand further apart, so that the picture is wider than it is high.
  const double pitch = std::max(row_gap * room.x(), 2.6 * room.y() / count);
  const double span = pitch * (count + 0.2);
  open.settings.set("ground.size",
                    std::clamp(span, open.settings.number("ground.size"), largest_ground));
  GardenState row(open.settings, read_laws(open.settings, open), 1);
  std::vector<Label3d> labels;
  for (std::size_t number = 0; number < forms.size(); ++number) {
    GardenBody& body = row.bodies.emplace_back(forms[number].body);
    const Vec spot((static_cast<double>(number) - (count - 1) / 2) * pitch, 0, 0);
    body.position += spot - levelled(body.bounds.low + body.bounds.high) / 2;
    place(body);
    const Point3f foot = place_at(spot + Vec(0, 0, 0.6 * room.z()));
    labels.push_back({foot, genomes[number].caption, 2});
    labels.push_back({foot, size_of_form(body), 3});
  }

  const double elevation = row.bodies.front().form == BodyForm::plant ? 0.2 : 0.5;
  const double pixels_per_metre = width / span;
  const double below =
      0.6 * room.z() * std::sin(elevation) + std::max(70.0, width / 19.0) / pixels_per_metre;
  const double above = 1.1 * room.y() * std::cos(elevation) + 0.5 * room.z() * std::sin(elevation) +
                       20 / pixels_per_metre;
  SceneRequest request{.width = width,
                       .height = static_cast<int>((above + below) * pixels_per_metre)};
  request.height += scene_of(row, {.width = width}).view.footer;
  Scene scene = scene_of(row, request);
  const double seen = (scene.view.height - scene.view.footer) / pixels_per_metre;
  Scene3d& scene_3d = *scene.scene_3d;
  scene_3d.orbit = {
      place_at(up * ((above - seen / 2) / std::cos(elevation))), 0, static_cast<float>(elevation),
      static_cast<float>(span * row_distance),
      static_cast<float>(2 * span * row_distance * std::tan(Orbit::half_angle) / seen)};
  scene_3d.sun = place_at(Vec(-0.45, 0.8, 0.4).normalized());
  scene_3d.labels = std::move(labels);
  scene.legend.caption.clear();
  scene.legend.unit = std::string("m");
  return scene;
}

}  // namespace biotope::garden
