// What Python cannot reach: tables in C++, and worlds of a user's own.
#include <gmock/gmock.h>
#include <unistd.h>

#include <biotope/biotope.hpp>
#include <cmath>

namespace biotope::api {
namespace {

using testing::HasSubstr;

template <class Error = InputError>
std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& fault) {
    return fault.what();
  }
  return "accepted";
}

/// Writes a line at each step, until its page is full.
class Diary : public Model {
 public:
  void step(const Context& context) override {
    if (context.flag("stumbles")) throw std::runtime_error("it stumbled");
    steps.push_back(static_cast<std::int64_t>(context.step()));
    moods.push_back(context.number("mood.most") * context.random(1));
    words.emplace_back(steps.size() % 2 == 0 ? std::string("=1,\"\n\0", 6) : "");
  }
  [[nodiscard]] std::vector<Value> statistics(const Context& /*context*/) const override {
    return {std::ssize(steps), moods.empty() ? Value() : moods.back()};
  }
  [[nodiscard]] Tables save() const override {
    return {{"lines", Table({{"step", steps}, {"mood", moods}, {"word", words}})}};
  }
  [[nodiscard]] Drawing draw(const Context& /*context*/) const override {
    return {4, 2, {{1, 1.5, 0.4, 0xff0000}}, 0x0000ff};
  }
  [[nodiscard]] std::optional<std::string> ending() const override {
    return steps.size() >= 30 ? std::optional("the page is full") : std::nullopt;
  }

  Wholes steps;
  Numbers moods;
  Texts words;
};

ModelKind diary(const std::string& name) {
  const auto create = [](const Context& context) {
    if (context.whole("pages") == 3) throw InputError("three pages bring bad luck");
    return std::make_unique<Diary>();
  };
  const auto restore = [](const Context& /*context*/, const Tables& saved) {
    auto model = std::make_unique<Diary>();
    model->steps = saved.at("lines").wholes("step");
    model->moods = saved.at("lines").numbers("mood");
    model->words = saved.at("lines").texts("word");
    return model;
  };
  return {name,
          1,
          {{"mood.most", 1.0, 0, 9}, {"stumbles", false}, {"pages", 1, 1, 5, "", "", true}},
          {"lines", "mood"},
          {"lines"},
          create,
          restore};
}

class SavedFile {
 public:
  explicit SavedFile(const World& world) { world.save(path); }
  ~SavedFile() { ::unlink(path.c_str()); }
  const std::string path = testing::TempDir() + std::to_string(::getpid()) + ".biotope";
};

TEST(Table, RefusesWhatIsNoTableAndNamesWhatItHas) {
  const Table table({{"id", Wholes{1, 2}}, {"energy", Numbers{0.5, 1}}});
  EXPECT_EQ(table.rows(), 2U);
  EXPECT_THAT(refusal([&] { (void)table.numbers("id"); }), HasSubstr("'id' holds wholes"));
  EXPECT_THAT(refusal([&] { (void)table.numbers("enrgy"); }), HasSubstr("Did you mean 'energy'"));
  EXPECT_THAT(refusal([] { Table({{"a", Wholes{1}}, {"b", Texts()}}); }), HasSubstr("0 rows"));
  EXPECT_THAT(refusal([] { Table({{"a", Wholes()}, {"a", Texts()}}); }), HasSubstr("two columns"));
}

TEST(OwnWorld, GoesOnFromASnapshotAsIfUnbroken) {
  add_world(diary("resumed"));
  const char* scenario = "world = 'resumed'\nevents = [{step = 15, mood.most = 0}]";
  World whole = World::parse(scenario, {.seed = 5});
  EXPECT_TRUE(std::isnan(whole.statistic("mood")));
  whole.step(10);
  whole.set("mood.most", 7);
  World resumed = World::open(SavedFile(whole).path);
  EXPECT_EQ(resumed.get("mood.most"), Value(7.0));
  whole.step(10);
  resumed.step(10);
  EXPECT_EQ(resumed.hash(), whole.hash());
  const Table lines = resumed.table("lines");
  EXPECT_EQ(lines, whole.table("lines"));
  EXPECT_EQ(lines.wholes("step").front(), 1);
  EXPECT_GT(lines.numbers("mood")[14], 0);
  EXPECT_EQ(lines.numbers("mood")[15], 0);
  EXPECT_THAT(resumed.exported("lines"), HasSubstr("\n16,0,\"'=1,\"\"\n"));

  World other = World::parse(scenario, {.seed = 6});
  other.step();
  EXPECT_NE(other.statistic("mood"), lines.numbers("mood").front());
}

TEST(OwnWorld, StopsAtItsEndingAndPassesItsFailuresOn) {
  add_world(diary("ending"));
  World world = World::load("ending");
  world.set("stumbles", true);
  EXPECT_EQ(refusal<std::runtime_error>([&] { world.step(); }), "it stumbled");
  world.set("stumbles", false);
  EXPECT_THAT(refusal<std::logic_error>([&] { world.step(); }), HasSubstr("within a step"));
  EXPECT_THAT(refusal<std::logic_error>([&] { SavedFile{world}; }), HasSubstr("within a step"));
  world = World::load("ending");
  EXPECT_EQ(world.step(100), 30U);
  EXPECT_EQ(world.ending(), "the page is full");
  EXPECT_THAT(refusal([&] { world.set("pages", 2); }), HasSubstr("step 0"));
  EXPECT_THAT(refusal([&] { world.set("mood.most", 10); }), HasSubstr("from 0 to 9"));
  EXPECT_THAT(refusal([&] { world.edit("[[events]]\nstep = 1"); }), HasSubstr("events"));
  EXPECT_THAT(refusal([] { World::load("ending", {.overrides = {"pages=3"}}); }),
              HasSubstr("luck"));
  EXPECT_EQ(World::open(SavedFile(world).path, {.seed = 2}).seed(), 2);
}

TEST(OwnWorld, IsDrawnWithYUp) {
  add_world(diary("drawn"));
  const Picture picture = World::load("drawn").picture(80);
  ASSERT_EQ(picture.height, 40);
  const auto red_at = [&](std::size_t x, std::size_t y) { return picture.rgb[3 * (80 * y + x)]; };
  EXPECT_GT(red_at(20, 10), 200);
  EXPECT_LT(red_at(20, 30), 50);
}

TEST(OwnWorld, ThatForgetsPartOfItsStateIsFoundOut) {
  ModelKind kind = diary("forgetful");
  kind.restore = [](const Context&, const Tables&) { return std::make_unique<Diary>(); };
  add_world(kind);
  World world = World::load("forgetful");
  world.step();
  EXPECT_THAT(refusal([&] { World::open(SavedFile(world).path); }), HasSubstr("not give back"));
}

TEST(OwnWorld, MustKeepWhatItsKindPromises) {
  ModelKind kind = diary("boastful");
  kind.statistics.emplace_back("more");
  kind.tables.emplace_back("more");
  add_world(kind);
  const World world = World::load("boastful");
  EXPECT_THAT(refusal<std::logic_error>([&] { (void)world.statistics(); }),
              HasSubstr("declares 3"));
  EXPECT_THAT(refusal<std::logic_error>([&] { (void)world.hash(); }), HasSubstr("lines, more"));
}

TEST(OwnWorld, AFaultyDescriptionIsRefused) {
  const auto after = [](void (*change)(ModelKind&)) {
    ModelKind kind = diary("faulty");
    change(kind);
    return refusal([&] { add_world(kind); });
  };
  EXPECT_THAT(after([](ModelKind& it) { it.name = "ocean"; }), HasSubstr("already"));
  EXPECT_THAT(after([](ModelKind& it) { it.name = "a/b"; }), HasSubstr("a to z"));
  EXPECT_THAT(after([](ModelKind& it) { it.statistics[0] = "step"; }), HasSubstr("clashes"));
  EXPECT_THAT(after([](ModelKind& it) { it.statistics[0] = "seconds"; }), HasSubstr("clashes"));
  EXPECT_THAT(after([](ModelKind& it) { it.parameters[1].key = "mood"; }), HasSubstr("clashes"));
  EXPECT_THAT(after([](ModelKind& it) { it.parameters[0].least = 2; }), HasSubstr("from 2 to 9"));
  EXPECT_THAT(after([](ModelKind& it) { it.parameters[0].fallback = {}; }), HasSubstr("a flag or"));
  EXPECT_THAT(after([](ModelKind& it) { it.restore = nullptr; }), HasSubstr("`restore`"));
  EXPECT_EQ(after([](ModelKind&) {}), "accepted");
}

TEST(OwnWorld, AddingOneLeavesLivingWorldsAlone) {
  World herd = World::load("herd/flock");
  for (int i = 0; i < 20; ++i) add_world(diary("many" + std::to_string(i)));
  EXPECT_EQ(herd.kind(), "herd");
  EXPECT_EQ(herd.step(2), 2U);
}

}  // namespace
}  // namespace biotope::api
