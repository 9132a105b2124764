#include "test_herd.hpp"

namespace biotope::herd {
namespace {

TestHerd scripted(const std::string& script, int count = 1, int threads = 1) {
  return TestHerd(fmt::format(R"(world = "herd"
    behaviours = [{{name = "mine", script = "mine.lua"}}]
    species = [{{name = "a", behaviours = "random 0.01, mine"}}]
    founders = [{{species = "a", count = {}, at = [80, 50], spread = {}, heading = 0}}]
    [files]
    "mine.lua" = '''
{}''')",
                              count, count - 1, script),
                  1, threads);
}

std::string memory_of(const TestHerd& herd) {
  return herd.state().beasts.at(0).mix.back().memory.text;
}

TEST(Lua, TheBuiltInExampleCirclesTheSheep) {
  const auto share_circling = [](const std::string& lines) {
    TestHerd herd("base = 'herd/script'\n" + lines);
    herd.run(400);
    double circling = 0;
    for (std::uint64_t collie = 13; collie <= 36; ++collie) {
      double nearest = 1e9;
      for (std::uint64_t sheep = 1; sheep <= 12; ++sheep)
        nearest = std::min(nearest, length(herd.at(collie) - herd.at(sheep)));
      circling += nearest > 3 && nearest < 7 && herd.beast(collie).speed > 0.3;
    }
    return circling / 24;
  };
  EXPECT_GT(share_circling(""), 0.7);
  EXPECT_LT(share_circling("change.species = [{name = 'collie', behaviours = 'avoid, random'}]"),
            0.4);
}

TEST(Lua, AScriptCanHunt) {
  TestHerd herd = scripted(R"(function advise(me)
    local prey = me.neighbours[1]
    if prey then me:toward(me.angle_to(prey.x, prey.y)) me.bite(prey) end
  end)",
                           5);
  herd.run(300);
  EXPECT_GE(herd.stat("kills"), 3);
}

TEST(Lua, EachFaultNamesItsLineAndLosesNothing) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"while true do end", "more than 200000 instructions"},
           {"table.sort({3, 2, 1}, function() while true do end end)", "instructions"},
           {"local s = 'x' while true do s = s .. s end", "more than 4096 kB"},
           {"local s = ('x'):rep(1e6) while true do local t = s:upper() end", "instructions"},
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
           {"local x = ('a'):find('a')", "'string.find' is not available"},
           {"local x = utf8.len('a')", "'utf8' is not available"},
           {"local x = ('%--p'):format({})", "%p is not available"},
           {"local x = 'a' .. nil", "attempt to concatenate a nil value"},
           {"table.remove({1}, 5)", "position out of bounds"},
           {"local x = {} ^ 2", "'^' on a table"},
           {"error('mine')", "mine."}}) {
    TestHerd herd = scripted(
        "function advise(me, memory)\nmemory.step = me.step\nif me.step > 3 and me.id > 20 then\n" +
            line + "\nend end",
        40, 2);
    herd.run(3);
    const MemoryState before = herd.saved();
    EXPECT_THAT(refusal_of([&] { herd.run(1); }),
                testing::AllOf(HasSubstr("mine.lua:4: "), HasSubstr(cause),
                               HasSubstr("(Beast 21, step 4.)")));
    EXPECT_EQ(first_difference(before, herd.saved()), "") << line;
    herd.edit("[[behaviours]]\nname = 'mine'\nscript = 'circle'");
    EXPECT_EQ(refusal_of([&] { herd.run(1); }), "");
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
  TestHerd herd = scripted(R"(local seen = 0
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
  herd.run(2);
  herd.restore(herd.saved());
  herd.run(3);
  EXPECT_THAT(memory_of(herd), HasSubstr("[\"steps\"] = 5"));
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
  TestHerd herd = scripted(R"(function advise(me)
      local one, other = {1, 2, nil, 4, nil, nil, nil, 8}, {[8] = 8, [4] = 4, [2] = 2, [1] = 1}
      assert(#one == #other and -#"abc" == -3 and 2 ^ #{1, 2, 3} == 8 and #{} + 1 == 1)
      local many, count = {}, 0
      for i = 1, 300 do many["k" .. i] = i end
      for _ in next, many do count = count + 1 end
      assert(count == 300 and math.log(1000, 10) == 3 and ("%d%%p"):format(3) == "3%p")
    end)");
  EXPECT_EQ(refusal_of([&] { herd.run(1); }), "");
}

TEST(Lua, ExportedSpeciesBringTheirScripts) {
  const std::string species = TestHerd("base = 'herd/script'").exported("species");
  EXPECT_EQ(TestHerd("world = 'herd'\n" + species).exported("species"), species);
}

TEST(Lua, TheLibraryIsOrderedAndItsPowersAreOurs) {
  TestHerd herd = scripted(R"(function advise(me, memory)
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
  herd.run(1);
  EXPECT_EQ(memory_of(herd), "{[\"text\"] = \"ma102 97531 table: 1 0.5\"}");
}

/// The values of a list of expressions, with spaces between them, or else the error.
std::string values_of(const std::string& expressions, const std::string& statements = "") {
  std::string values;
  const std::string refusal = refusal_of([&] {
    TestHerd herd = scripted("function advise(me, memory) " + statements +
                             " local all = table.pack(" + expressions + R"()
      for place = 1, all.n do all[place] = tostring(all[place]) end
      memory[1] = table.concat(all, " ") end)");
    herd.run(1);
    const std::string text = memory_of(herd);
    values = text.substr(text.find('"') + 1, text.rfind('"') - text.find('"') - 1);
  });
  return values + refusal;
}

// The values are those that Lua 5.4.4 itself prints.
TEST(Lua, GivesWhatLuaItselfGives) {
  for (const auto& [expressions, values] : std::vector<std::pair<std::string, std::string>>{
           {"math.ult(1, -1), math.type(math.random(0)), math.random(1 << 60, 1 << 60)",
            "true integer 1152921504606846976"},
           {"1 + 2 .. 3 + 4, 1 .. 2 == '12', #'ab' .. 2.0, 256 >> 2 >> 1, 'a..b'",
            "37 true 22.0 32 a..b"},
           {"('%q %q %5.1f %s'):format(nil, true, 2, 1)", "nil true   2.0 1"},
           {"table.concat(table.move({1, 2, 3}, 1, 3, 2)), table.unpack({}, 1, 2)", "1123 nil nil"},
           {"select('#', next({})), _VERSION, _G.advise == advise", "1 Lua 5.4 true"},
           {"('%.4f'):format(math.sin(1e10)), (''):rep(1 << 20, '')", "-0.4875 "}}) {
    EXPECT_EQ(values_of(expressions), values) << expressions;
  }
}

TEST(Lua, RandomWholeNumbersFillTheirRange) {
  EXPECT_EQ(values_of("#seen, seen[0], signs[true], signs[false], high", R"(
    local seen, signs, high = {}, {}, false
    for _ = 1, 200 do
      seen[math.random(6)], signs[math.random(0) < 0] = true, true
      high = high or math.random(1 << 50) > 1 << 49
    end)"),
            "6 nil true true true");
}

TEST(Lua, ANanIsWrittenWithoutASignWhicheverItHas) {
  for (const char* nan : {"0/0", "-(0/0)"}) {
    EXPECT_EQ(values_of("x, x .. '', '' .. x, table.concat({x}), ('%f %g %s'):format(x, x, x)",
                        fmt::format("local x = {}", nan)),
              "nan nan nan nan nan nan nan");
  }
}

TEST(Lua, PairsAndNextListAllThatCanBeRead) {
  for (const char* loop : {"pairs(it)", "next, it"}) {
    const auto keys_of = [&](const char* table) {
      return values_of("keys", fmt::format("local it, keys = {}, '' for key, value in {} do "
                                           "assert(it[key] == value) keys = keys .. key .. ' ' end",
                                           table, loop));
    };
    EXPECT_EQ(
        keys_of("me"),
        "angle_to bite dead energy grass heading hunts id leads neighbours sight size species "
        "speed step top_speed toward ways x y ");
    EXPECT_EQ(keys_of("me.ways[1]"), "angle clearance grass number speed weight ");
    EXPECT_EQ(keys_of("table"), "concat insert move pack remove sort unpack ");
    EXPECT_THAT(keys_of("math"), testing::StartsWith("abs acos asin atan ceil cos "));
  }
}

TEST(Lua, KeysThatAreTablesOrFunctionsGoInTheOrderOfTheirMaking) {
  EXPECT_EQ(values_of("in_order, tostring(made[9]), tostring(made[3]), tostring(made[9])", R"(
    local made, set, in_order = {}, {}, 0
    for number = 1, 300 do made[number] = number <= 200 and {} or function() end end
    for number = 300, 1, -1 do set[made[number]] = number end
    for key, number in pairs(set) do
      if number == in_order + 1 and key == made[number] then in_order = number end
    end)"),
            "300 table: 1 table: 2 table: 1");
}

TEST(Lua, WorkThatIsDoneInCIsChargedFor) {
  const std::string list = "local list = {} for i = 1, size do list[i] = i end ";
  const std::string texts = "local a, b = (' '):rep(50 * size), (' '):rep(50 * size) ";
  for (const auto& [setup, work] : std::vector<std::pair<std::string, std::string>>{
           {texts, "local _ = a == b"},
           {texts, "local _ = a < b"},
           {texts, "tonumber(a)"},
           {texts, "a:upper()"},
           {texts + "local set = {[a] = 1}", "local _ = set[b]"},
           {list, "next(list)"},
           {list, "pairs(list)"},
           {list, "table.unpack(list)"},
           {list, "table.concat(list)"},
           {list, "table.move(list, 1, size, 1)"},
           {list, "table.insert(list, 1, table.remove(list, 1))"},
           {list, "table.sort(list)"},
           {list + "local function count(...) for _ = 1, 50 do local _ = {...} end end",
            "if round % 50 == 0 then count(table.unpack(list)) end"}}) {
    const auto outcome = [&, setup = setup, work = work](int size) {
      return values_of("'done'", fmt::format("local size = {} {} for round = 1, 1000 do {} end",
                                             size, setup, work));
    };
    EXPECT_THAT(outcome(4000), HasSubstr("more than 200000 instructions")) << work;
    EXPECT_EQ(outcome(4), "done") << work;
  }
}

TEST(Lua, NextGoesThroughALargeTableWithinTheLimit) {
  EXPECT_EQ(values_of("sum, next(set)", R"(local set, sum = {}, 0
    for number = 1, 2000 do set["k" .. number] = number end
    for key, number in next, set do sum, set[key] = sum + number, nil end)"),
            "2001000 nil");
}

TEST(Lua, ACallCostsTheSameWhateverCameBefore) {
  // Each call of an odd beast leaves strings and sorted keys behind, which an even one might reuse.
  const auto rounds_until_stopped = [](const char* odd) {
    int passing = 0;
    for (int stride = 2048; stride > 0; stride /= 2) {
      TestHerd herd = scripted(fmt::format(R"(function advise(me)
        for round = 1, me.id == 2 and {} or {} do local _ = next(math, "pi") .. ("x"):rep(round % 200) end
        for _ = 1, me.id == 2 and 190000 or 0 do end
      end)",
                                           passing + stride, odd),
                               3);
      if (refusal_of([&] { herd.run(2); }).empty()) passing += stride;
    }
    return passing;
  };
  EXPECT_GT(rounds_until_stopped("0"), 100);
  EXPECT_EQ(rounds_until_stopped("0"), rounds_until_stopped("500"));
}

TEST(Lua, PastedSpacesAreSpacesAndOtherStrayCharactersAreNamed) {
  EXPECT_EQ(values_of("#'\u00a0',\u00a0\u2003#x", "\u00a0\u200blocal x = '\u201c' --[[ \u2019 ]]"),
            "2 3");
  EXPECT_THAT(values_of("1", "\n\nlocal x = \u201chello\u201d"),
              HasSubstr("mine.lua:3: the character \u201c (U+201C) is a curly quote"));
  EXPECT_THAT(values_of("1 \u2212 2"), HasSubstr("(U+2212) is a dash"));
  EXPECT_THAT(values_of("1", "local caf\u00e9 = 1"), HasSubstr("\u00e9 (U+00E9) is not Lua"));
  EXPECT_THAT(values_of("1", "local # = 1"), HasSubstr("near '#'"));
}

TEST(Lua, ASmallTurnIsTakenAsItIs) {
  for (const char* ways :
       {"ways = 3, frame = 360", "ways = 3, frame = 12", "ways = 15", "ways = 31"}) {
    for (const double angle : {0.0, 0.5, 3.5, -3.0}) {
      TestHerd herd(fmt::format(R"(world = "herd"
        behaviours = [{{name = "mine", script = "mine.lua"}}]
        species = [{{name = "a", behaviours = "mine", {}}}]
        founders = [{{species = "a", at = [80, 50], heading = 90}}]
        files = {{"mine.lua" = "function advise(me) me.toward({}, 1) end"}})",
                                ways, angle));
      herd.run(10);
      EXPECT_NEAR(herd.beast().heading, 90 + 10 * angle, 1e-6) << ways;
    }
  }
}

}  // namespace
}  // namespace biotope::herd
