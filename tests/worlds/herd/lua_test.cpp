#include "paddock.hpp"

namespace biotope::herd {
namespace {

Paddock scripted(const std::string& script, int count = 1, int threads = 1) {
  return Paddock(fmt::format(R"(world = "herd"
    behaviours = [{{name = "mine", script = "mine.lua"}}]
    species = [{{name = "a", behaviours = "random 0.01, mine"}}]
    founders = [{{species = "a", count = {}, at = [80, 50], spread = {}, heading = 0}}]
    [files]
    "mine.lua" = '''
{}''')",
                             count, count - 1, script),
                 1, threads);
}

std::string memory_of(const Paddock& paddock) {
  return paddock.range().beasts.at(0).urges.back().memory.text;
}

TEST(Lua, TheBuiltInExampleCirclesTheSheep) {
  const auto share_circling = [](const std::string& lines) {
    Paddock paddock("base = 'herd/script'\n" + lines);
    paddock.run(400);
    double circling = 0;
    for (std::uint64_t collie = 13; collie <= 36; ++collie) {
      double nearest = 1e9;
      for (std::uint64_t sheep = 1; sheep <= 12; ++sheep)
        nearest = std::min(nearest, length(paddock.at(collie) - paddock.at(sheep)));
      circling += nearest > 3 && nearest < 7 && paddock.beast(collie).speed > 0.3;
    }
    return circling / 24;
  };
  EXPECT_GT(share_circling(""), 0.7);
  EXPECT_LT(share_circling("change.species = [{name = 'collie', behaviours = 'avoid, random'}]"),
            0.4);
}

TEST(Lua, AScriptCanHunt) {
  Paddock paddock = scripted(R"(function advise(me)
    local prey = me.neighbours[1]
    if prey then me:toward(me.angle_to(prey.x, prey.y)) me.bite(prey) end
  end)",
                             5);
  paddock.run(300);
  EXPECT_GE(paddock.stat("kills"), 3);
}

TEST(Lua, EachFaultNamesItsLineAndLosesNothing) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"while true do end", "more than 200000 instructions"},
           {"table.sort({3, 2, 1}, function() while true do end end)", "instructions"},
           {"local s = 'x' while true do s = s .. s end", "more than 4096 kB"},
           {"local s = ('x'):rep(1e6) while true do local t = s:upper() end", "more than 4096 kB"},
           {"local function f() return 1 + f() end f()", "(script."},
           {"io.open('/etc/passwd')", "'io' is not available"},
           {"os.time()", "'os' is not available"},
           {"dofile('other.lua')", "'dofile' is not available"},
           {"pcall(advise)", "'pcall' is not available"},
           {"me.ways[1].weight = 0/0", "weight must be a finite number, not NaN"},
           {"me.ways[2].speed = 'fast'", "speed must be a finite number, not string"},
           {"me.ways[1].wieght = 1", "only a 'weight' and a 'speed'"},
           {"me.toward(1/0)", "angle must be a finite number"},
           {"local x = me.colour", "'me' has no 'colour'"},
           {"me.speed = 0", "'me' cannot be changed"},
           {"math.pi = 3", "'math' cannot be changed"},
           {"for key in pairs({[{}] = 1}) do end", "have no order"},
           {"local x = {} ^ 2", "'^' on a table"},
           {"error('mine')", "mine."}}) {
    Paddock paddock = scripted(
        "function advise(me, memory)\nmemory.step = me.step\nif me.step > 3 and me.id > 20 then\n" +
            line + "\nend end",
        40, 2);
    paddock.run(3);
    const MemoryState before = paddock.state();
    EXPECT_THAT(refusal_of([&] { paddock.run(1); }),
                testing::AllOf(HasSubstr("mine.lua:4: "), HasSubstr(cause),
                               HasSubstr("(Beast 21, step 4.)")));
    EXPECT_EQ(first_difference(before, paddock.state()), "") << line;
    paddock.edit("[[behaviours]]\nname = 'mine'\nscript = 'circle'");
    EXPECT_EQ(refusal_of([&] { paddock.run(1); }), "");
  }
}

TEST(Lua, AFileThatCannotBeLoadedIsRefusedAtOnce) {
  const auto refusal = [](const char* script) { return refusal_of([&] { scripted(script); }); };
  EXPECT_THAT(refusal("\n\nfunction advise(me end"), HasSubstr("mine.lua:3: "));
  EXPECT_THAT(refusal("function advice() end"), HasSubstr("must define: function advise"));
  EXPECT_THAT(refusal("\nwhile true do end"), HasSubstr("mine.lua:2: it took more"));
  EXPECT_THAT(refusal("x = math.random()"), HasSubstr("only while 'advise' runs"));
}

TEST(Lua, MemoryKeepsEveryKindOfValueAcrossASave) {
  Paddock paddock = scripted(R"(local seen = 0
    function advise(me, memory)
      seen, global = seen + 1, (global or 0) + 1
      assert(seen == 1 and global == 1, "state outside memory")
      if me.step == 1 then
        memory.all = {0.1 + 0.2, 3, 3.0, -math.huge, math.mininteger, "a\0\"\255", [true] = false}
      end
      local all = memory.all
      assert(all[1] == 0.1 + 0.2 and math.type(all[2]) == "integer" and math.type(all[3]) == "float")
      assert(all[4] == -math.huge and all[5] == math.mininteger and all[6] == "a\0\"\255")
      memory.steps = all[true] == false and (memory.steps or 0) + 1
    end)");
  paddock.run(2);
  paddock.restore(paddock.state());
  paddock.run(3);
  EXPECT_THAT(memory_of(paddock), HasSubstr("[\"steps\"] = 5"));
}

TEST(Lua, MemoryRefusesWhatItCannotKeep) {
  const auto refusal = [](const std::string& line) {
    return refusal_of([&] { scripted("function advise(me, memory) " + line + " end").run(2000); });
  };
  EXPECT_THAT(refusal("memory.f = advise"), HasSubstr("cannot keep a function"));
  EXPECT_THAT(refusal("memory.me = memory"), HasSubstr("holds itself"));
  EXPECT_THAT(refusal("memory[me.step] = me.x"), HasSubstr("more than 4096 bytes"));
}

TEST(Lua, LengthsAndOrdersDependOnContentsAlone) {
  Paddock paddock = scripted(R"(function advise(me)
      local one, other = {1, 2, nil, 4, nil, nil, nil, 8}, {[8] = 8, [4] = 4, [2] = 2, [1] = 1}
      assert(#one == #other and -#"abc" == -3 and 2 ^ #{1, 2, 3} == 8 and #{} + 1 == 1)
      local many, count = {}, 0
      for i = 1, 300 do many["k" .. i] = i end
      for _ in next, many do count = count + 1 end
      assert(count == 300 and math.log(1000, 10) == 3 and ("%d%%p"):format(3) == "3%p")
    end)");
  EXPECT_EQ(refusal_of([&] { paddock.run(1); }), "");
}

TEST(Lua, ExportedSpeciesBringTheirScripts) {
  const std::string species = Paddock("base = 'herd/script'").exported("species");
  EXPECT_EQ(Paddock("world = 'herd'\n" + species).exported("species"), species);
}

TEST(Lua, TheLibraryIsOrderedAndItsPowersAreOurs) {
  Paddock paddock = scripted(R"(function advise(me, memory)
      local keys = {}
      for key in pairs({z = 1, a = 1, [10] = 1, [2] = 1, m = 1}) do table.insert(keys, 1, key) end
      assert(table.remove(keys, 1) == "z" and next({b = 1, a = 2}) == "a" and next({}) == nil)
      local list = {5, 3, 9, 1, 7}
      table.sort(list, function(a, b) return a > b end)
      assert(2^3^2 == 512 and -2^2 == -4 and 2^-1 == 0.5 and 2 * 3 ^ 2 == 18) -- it's ^ here
      assert(#"^" == 1 and #[=[^]]]=] == 3 --[[ ' ]] and math.abs(2^1.5 - math.sqrt(8)) < 1e-14)
      assert(math.abs(math.asin(0.5) - math.pi / 6) < 1e-14 and math.random(4, 4) == 4)
      memory.text = ("%s %s %s %.1f"):format(table.concat(keys), table.concat(list), {}, 0.25 * 2)
    end)");
  paddock.run(1);
  EXPECT_EQ(memory_of(paddock), "{[\"text\"] = \"ma102 97531 table 0.5\"}");
}

}  // namespace
}  // namespace biotope::herd
