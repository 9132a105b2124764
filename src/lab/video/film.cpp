#include "lab/video/film.hpp"

#include <algorithm>

#include "core/scenario/scenario_file.hpp"
#include "lab/lineages/line_of_descent.hpp"
#include "lab/portraits/portrait_command.hpp"
#include "lab/video/ffmpeg.hpp"
#include "render/3d/geometry.hpp"

namespace biotope {
namespace {

constexpr float least_framed_radius = 0.45F;
constexpr float room_around_the_subject = 1.3F;

struct FilmSubject {
  const WorldKind* kind = nullptr;
  Attachment genome;
  Scenario home{};
};

void require_films(const WorldKind& kind, const std::string& subject) {
  if (!kind.stage_solo)
    throw InputError({subject}, fmt::format("the {} films no genome alone. 'run --video' films "
                                            "the whole of any world.",
                                            kind.name));
}

FilmSubject subject_of_film(std::span<const WorldKind> kinds, const FilmOptions& options,
                            RunListener& listener) {
  const ViewTarget target = genome_or_saved_world(options.subject, kinds);
  std::string scenario = options.scenario;
  FilmSubject subject;
  if (target.type == ViewTargetType::saved) {
    const LoadedWorld loaded =
        restore_world(kinds, open_saved(target.name, listener), {.threads = 1}, listener);
    require_films(*loaded.kind, target.name);
    const Ancestor genome = descent_in(loaded, options.genome, target.name).back();
    subject = {loaded.kind, {fmt::format("genome {}", genome.id), genome.text}};
    if (scenario.empty()) {
      const Scenario home = home_of(*loaded.world, loaded.scenario());
      subject.home = parse_scenario(print_scenario(home, loaded.kind->schema), home.name, kinds,
                                    options.overrides);
      return subject;
    }
  } else {
    if (options.genome)
      throw InputError({"--genome"}, "chooses among the genomes of a saved world.");
    require_films(*target.kind, target.name);
    subject = {target.kind, {target.name, target.text()}};
    if (scenario.empty()) scenario = target.kind->arena->default_scenario(subject.genome);
  }
  subject.home = load_scenario(scenario, kinds, options.overrides);
  if (subject.home.world == subject.kind->name) return subject;
  throw InputError({"--in"}, fmt::format("is a scenario of the {}, and the genome is of the {}.",
                                         subject.home.world, subject.kind->name));
}

/// Close around those parts, or around every block if there are none.
Orbit orbit_around(const Scene3d& scene_3d, const std::vector<ObjectId>& parts) {
  std::vector<Block> blocks = scene_3d.blocks;
  std::erase_if(blocks, [&](const Block& block) {
    return !parts.empty() && std::ranges::count(parts, block.id, &ObjectId::id) == 0;
  });
  Orbit orbit = scene_3d.orbit;
  if (blocks.empty()) return orbit;
  for (float Point3f::*axis : {&Point3f::x, &Point3f::y, &Point3f::z}) {
    const auto [low, high] =
        std::ranges::minmax(blocks, {}, [axis](const Block& it) { return it.centre.*axis; });
    orbit.focus.*axis = (low.centre.*axis + high.centre.*axis) / 2;
  }
  float radius = least_framed_radius;
  for (const Block& block : blocks)
    radius = std::max(radius, length(block.centre - orbit.focus) + length(block.half_size));
  orbit.distance = room_around_the_subject * radius / std::sin(Orbit::half_angle);
  return orbit;
}

}  // namespace

void make_film(std::span<const WorldKind> kinds, const FilmOptions& options,
               RunListener& listener) {
  const FilmSubject subject = subject_of_film(kinds, options, listener);
  const Solo solo = subject.kind->stage_solo(subject.home, subject.genome);
  const std::unique_ptr<World> world =
      subject.kind->create(solo.scenario, options.seed, {.threads = 1});
  const WorldInspector& inspector = world->inspector();
  const std::vector<Birth> founders = inspector.born_after(0);
  const ObjectId star = founders.back().child;

  VideoOptions video = options.video;
  video.every = std::max(1L, std::lround(options.speed.value_or(solo.speed) *
                                         subject.kind->usual_speed / Ffmpeg::frames_per_second));
  // Where nothing else lives, whatever else there is belongs in the picture, such as its bait.
  video.aim = [&](const Scene3d& scene_3d) {
    return orbit_around(
        scene_3d, founders.size() > 1 ? inspector.organism_of(star) : std::vector<ObjectId>());
  };
  VideoRecorder recorder(video, *world, "", listener);
  const std::uint64_t steps = options.steps.value_or(solo.steps);
  while (world->step_count() < steps) {
    if (listener.interrupts()) throw Interrupted();
    recorder.observe(*world);
    world->step();
    listener.finished(world->step_count(), steps, "steps");
    if (!inspector.death_of(star)) continue;
    listener.warn(fmt::format("the film ends at step {}. {}", world->step_count(),
                              inspector.death_of(star)->cause));
    break;
  }
  if (!recorder.finish(*world)) throw std::runtime_error("the film could not be written.");
}

}  // namespace biotope
