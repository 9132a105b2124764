#include <set>

#include "test_herd.hpp"

namespace biotope::herd {
namespace {

using LineEnds = std::set<std::array<float, 4>>;

/// The lines that begin within a region.
LineEnds lines_in(const Scene& scene, const Region& part) {
  LineEnds ends;
  for (const SceneLayer& layer : scene.layers) {
    for (const Line& it : layer.lines) {
      if (it.from.x > part.left && it.from.x < part.right && it.from.y > part.bottom &&
          it.from.y < part.top)
        ends.insert({it.from.x, it.from.y, it.to.x, it.to.y});
    }
  }
  return ends;
}

Scene picture_of(const TestHerd& herd, const Region& region) {
  return herd.world().scene({.region = region, .width = 800, .wants_legend = false});
}

/// The lines of one beast at (80, 50), which are the frontmost that there are.
std::vector<Line> figure_in(const TestHerd& herd) {
  std::vector<Line> lines;
  for (const SceneLayer& layer : picture_of(herd, {72, 45, 88, 55}).layers) {
    if (std::ranges::count(layer.discs, 1U, &Disc::id) > 0) lines = layer.lines;
  }
  return lines;
}

TEST(Pictures, TheGroundHoldsStillWhileTimePassesAndTheViewPans) {
  TestHerd herd = TestHerd::of_one("straight", "evolution.enabled = true");
  const Region part{20, 20, 30, 30};
  const LineEnds tufts = lines_in(picture_of(herd, {10, 10, 42, 42}), part);
  EXPECT_GT(tufts.size(), 100U);
  herd.run(10);
  EXPECT_EQ(lines_in(picture_of(herd, {13.25, 7.5, 45.25, 39.5}), part), tufts);
}

TEST(Pictures, GrassThinsWhereItIsEaten) {
  const auto blades_left = [](bool grazes) {
    TestHerd herd(
        fmt::format("world = 'herd'\nevolution.enabled = true\n"
                    "species = [{{name = 'a', behaviours = 'avoid', grazes = {}, most = 1}}]\n"
                    "founders = [{{species = 'a', at = [80, 50], count = 30, spread = 5}}]",
                    grazes));
    herd.run(100);
    Scene scene = picture_of(herd, {64, 40, 96, 60});
    scene.layers.resize(1);
    return lines_in(scene, {77, 47, 83, 53}).size();
  };
  EXPECT_LT(2 * blades_left(true), blades_left(false));
}

TEST(Pictures, AFigureShowsItsBeastsKindAndHeading) {
  const auto span = [](const TestHerd& herd) {
    Point2f most;
    for (const Line& it : figure_in(herd))
      most = {std::max(most.x, std::abs(it.to.x - 80)), std::max(most.y, std::abs(it.to.y - 50))};
    return most;
  };
  const Point2f east = span(TestHerd::of_one("straight"));
  const Point2f north =
      span(TestHerd("world = 'herd'\nspecies = [{name = 'a', behaviours = 'straight'}]\n"
                    "founders = [{species = 'a', at = [80, 50], heading = 90}]"));
  EXPECT_GT(east.x, 2 * east.y);
  EXPECT_GT(north.y, 2 * north.x);

  const auto shape = [](const char* mix) {
    return lines_in(picture_of(TestHerd::of_one(mix), {72, 45, 88, 55}), {78, 48, 82, 52});
  };
  EXPECT_EQ(shape("straight"), shape("random"));
  EXPECT_EQ((std::set{shape("straight"), shape("flock"), shape("predator")}).size(), 3U);
}

TEST(Pictures, ACrowdTakesOneShapeABeastAndEachCanBePicked) {
  const TestHerd crowd("base = 'herd/crowd'\nbench.bodies = 20000");
  const auto shapes_a_beast = [&](const Scene& scene) {
    std::size_t shapes = 0;
    for (const SceneLayer& layer : scene.layers) shapes += layer.lines.size() + layer.discs.size();
    return shapes / scene.ids("beast").size();
  };
  const Scene whole = crowd.world().scene({.width = 1400});
  EXPECT_EQ(whole.ids("beast").size(), 20'000U);
  EXPECT_EQ(whole.ids("obstacle").size(), crowd.state().terrain.obstacles().size());
  EXPECT_EQ(shapes_a_beast(whole), 1U);
  EXPECT_GT(shapes_a_beast(picture_of(crowd, {100, 100, 160, 140})), 10U);
}

}  // namespace
}  // namespace biotope::herd
