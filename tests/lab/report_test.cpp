#include "lab/report/report.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>

#include "core/text/encoding.hpp"
#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "lab/lineages/genome_diff.hpp"
#include "lab/running/runner.hpp"
#include "scripted_world.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// What lies between the first `opening` and the next `closing`; empty if there is none.
std::string between(const std::string& text, const std::string& opening,
                    const std::string& closing) {
  std::size_t from = text.find(opening);
  if (from == std::string::npos) return "";
  from += opening.size();
  return text.substr(from, text.find(closing, from) - from);
}

std::string section(const std::string& html, const std::string& id) {
  return between(html, "<section id='" + id + "'>", "</section>");
}

/// Whether every element of the body is closed in order, and every number is one.
bool is_well_formed(const std::string& html) {
  const std::string body = between(html, "<body>", "<script>");
  std::vector<std::string> open;
  for (std::size_t at = body.find('<'); at != std::string::npos; at = body.find('<', at + 1)) {
    const std::string tag = body.substr(at + 1, body.find('>', at) - at - 1);
    if (tag.find("nan") != std::string::npos || tag.find("inf") != std::string::npos) return false;
    if (tag.starts_with('/')) {
      if (open.empty() || open.back() != tag.substr(1)) return false;
      open.pop_back();
    } else if (!tag.ends_with('/')) {
      open.push_back(tag.substr(0, tag.find(' ')));
    }
  }
  return !body.empty() && open.empty() && is_utf8(html);
}

/// The top and bottom of a genome's band in the Muller plot, in thousandths of the plot.
std::pair<double, double> band(const std::string& html, int genome, double across) {
  const std::string mark = between(html, fmt::format("<g data-lineage='{}'>", genome), "</g>");
  std::istringstream path(between(mark, " d='M", "Z"));
  std::vector<double> downs;
  char comma = 0;
  for (double x = 0, y = 0; path >> x >> comma >> y;) {
    if (x == across) downs.push_back(y);
  }
  return downs.size() == 2 ? std::pair(downs[0], downs[1]) : std::pair(0.0, 0.0);
}

class Report : public testing::Test {
 protected:
  Report() { options.new_runs = scratch / "runs"; }

  std::string run(const std::string& scenario, std::uint64_t steps,
                  const std::string& name = "it.toml") {
    options.steps = steps;
    summary = run_scenario(kinds, scratch.write(name, scenario), 1, options, listener);
    std::string html = read_file(summary.report);
    EXPECT_TRUE(is_well_formed(html));
    return html;
  }
  std::string again() { return read_file(report_on_run(kinds, summary.out, listener)); }

  const std::string scripted_world = "world = 'orchard'\nflies.each_step = 6\n";
  std::vector<WorldKind> kinds = {test::pond(), test::scripted_world()};
  test::Scratch scratch;
  RunOptions options;
  RunListener listener;
  Summary summary;
};

TEST_F(Report, ChartsShowLevelsRatesAndEvents) {
  const std::string html = run(scripted_world, 800);
  const std::string charts = section(html, "charts");
  EXPECT_THAT(between(charts, "Harvest", "</figure>"), HasSubstr("'3 3 3 3 3 3 3 3'>3<"));
  EXPECT_THAT(between(charts, "Pests", "</figure>"),
              AllOf(HasSubstr("'7 7 7 7 7 7 7 7,000 7'>7<"), Not(HasSubstr("mice")),
                    HasSubstr("Step 600: frost for nobody</title><line x1='75.00%'")));
  EXPECT_THAT(charts, HasSubstr("not drawn: Night."));
  EXPECT_THAT(section(html, "statistics"), HasSubstr("<dt>fruit</dt><dd>4,800</dd>"));
  EXPECT_THAT(section(html, "again"), HasSubstr(fmt::format("{:016x}", summary.hash)));
  EXPECT_EQ(again(), html);
}

TEST_F(Report, AMutantOpensInsideItsParentAndTheExtinctAreRemembered) {
  const std::string html = run(scripted_world, 800);
  EXPECT_EQ(band(html, 1, 500), std::pair(0.0, 600.0));
  EXPECT_EQ(band(html, 3, 500), std::pair(200.0, 400.0));
  EXPECT_EQ(band(html, 2, 500), std::pair(600.0, 1000.0));
  EXPECT_EQ(band(html, 3, 1000), std::pair(200.0, 800.0));
  EXPECT_EQ(band(html, 2, 1000), std::pair(0.0, 0.0));
  EXPECT_THAT(between(html, "id='tree'", "</figure>"),
              AllOf(HasSubstr("pear<tspan dx='7'>†"), HasSubstr("#3<tspan dx='7'>600")));
  EXPECT_THAT(between(html, "<article", "</article>"),
              AllOf(HasSubstr("nobody #3"), HasSubstr("<b>600</b> alive · 60%"),
                    HasSubstr("<span>blossom</span><del>height 1</del><ins>height 3</ins>"),
                    HasSubstr("<pre>kind nobody\nblossom\nheight 3\n</pre>")));
}

TEST_F(Report, NoBandBridgesATimeWithoutLife) {
  const std::string html = run(scripted_world + "water.frozen = true", 8000);
  EXPECT_EQ(band(html, 1, 250), std::pair(0.0, 1000.0));
  EXPECT_EQ(band(html, 1, 250.1), std::pair(0.0, 0.0));
  EXPECT_THAT(html, AllOf(HasSubstr(" 250.1,0.0 749.9,0.0 "), HasSubstr("or no life")));
  EXPECT_THAT(run(scripted_world, 8000), Not(HasSubstr("or no life")));
}

TEST_F(Report, FoundersOfOneNameAreToldApart) {
  EXPECT_THAT(run(scripted_world + "owner = 'pear'", 100),
              AllOf(HasSubstr("<span>pear</span>"), HasSubstr("<span>pear #2</span>")));
}

TEST_F(Report, ALongRunStaysSmallAndKeepsItsPeaks) {
  options.snapshot_every = 0;
  const std::string html = run(scripted_world, 200'000);
  EXPECT_LT(html.size(), 200'000U);
  EXPECT_THAT(html, HasSubstr("peak 7,000"));
  EXPECT_THAT(between(html, "Pests", "</figure>"), HasSubstr("class='range'"));
  EXPECT_THAT(html, HasSubstr("201 mutations from its founder"));
  const std::string muller = between(html, "id='muller'", "</figure>");
  EXPECT_THAT(std::ranges::count(muller, 'Z'), AllOf(testing::Gt(20), testing::Le(36)));
}

TEST_F(Report, NamesStayText) {
  const std::string html = run(scripted_world + R"(owner = "</pre><script>x('&\"\u0007"
description = "<img src=x>")",
                               800, "<b>\xE9'.toml");
  EXPECT_THAT(html, AllOf(HasSubstr("&#60;script&#62;x(&#39;&#38;&#34;\uFFFD"),
                          HasSubstr("&#60;b&#62;\uFFFD&#39;.toml</h1>"), Not(HasSubstr("<img")),
                          Not(HasSubstr("<script>x"))));
  EXPECT_FALSE(is_well_formed("<body><p></pre></p><script>"));
}

TEST_F(Report, AnyWorldAndAnyLengthOfRunHasOne) {
  const std::string pond = run("world = 'pond'\nwater.dries_at = 250", 1000);
  EXPECT_THAT(pond, HasSubstr("Ended at step 250: the pond has dried up."));
  EXPECT_THAT(section(pond, "charts"), HasSubstr("'0 100 200 250'"));
  EXPECT_EQ(section(pond, "lineages") + section(pond, "genomes"), "");
  EXPECT_THAT(run("world = 'pond'\nwater.frogs = 0", 1), HasSubstr("mean_place</dt><dd>–"));
  EXPECT_THAT(
      run(scripted_world, 0),
      AllOf(HasSubstr("· 0 steps"), HasSubstr("A founder, unchanged"), Not(HasSubstr("<svg"))));
  EXPECT_THAT(run(scripted_world, 1), HasSubstr("<svg"));
}

TEST_F(Report, StopsAtTheNewestSoundSnapshotWhileTheLogIsAhead) {
  options.snapshot_every = 500;
  run(scripted_world, 800);
  const FolderLock still_running(summary.out);
  test::write_bytes(RunPaths{summary.out}.snapshot(800), "torn");
  const std::string html = again();
  EXPECT_THAT(html, AllOf(HasSubstr("--steps 500"), HasSubstr("'7 7 7 7 7 7'"),
                          HasSubstr("pear<tspan dx='7'>400"), Not(HasSubstr("frost"))));
}

TEST_F(Report, WithoutItsLogItShowsThePresent) {
  run(scripted_world, 800);
  test::write_bytes(RunPaths{summary.out}.log(), std::string(5000, 'x'));
  EXPECT_THAT(again(), AllOf(HasSubstr("run.sqlite is damaged"), HasSubstr("nobody #3"),
                             Not(HasSubstr("<svg"))));
  EXPECT_THAT(test::refusal([&] { report_on_run(kinds, scratch / "it.toml", listener); }),
              HasSubstr("is not a run folder"));
}

TEST_F(Report, NeitherFailsARunNorReplacesAStrangersFile) {
  run(scripted_world, 100);
  fs::remove(summary.report);
  fs::create_directory(summary.report);
  options.steps = 200;
  const Summary resumed = resume_run(kinds, summary.out, options, listener);
  EXPECT_EQ(resumed.step, 200U);
  EXPECT_EQ(resumed.report, "");

  scratch.write("report.html", "mine");
  options.out = scratch / "";
  EXPECT_THAT(test::refusal([&] { run(scripted_world, 100); }), HasSubstr("would be overwritten"));
}

std::vector<std::string> changes(std::string_view before, std::string_view after) {
  std::vector<std::string> found;
  for (const auto& [kind, text] : diff_lines(before, after)) {
    if (kind != DiffKind::same) found.push_back(" -+>"[static_cast<int>(kind)] + text);
  }
  return found;
}

TEST(Diff, ShowsWhatChangedButNotWhatALabelIsCalled) {
  const std::string founder = "eat\nloop1: wait\n\nswim\njump loop1\n";
  EXPECT_THAT(changes(founder, founder), ElementsAre());
  EXPECT_THAT(changes(founder, "eat\nloop1: wait\nsink\njump loop1"),
              ElementsAre("-swim", "+sink"));
  EXPECT_THAT(changes(founder, "loop1: eat\njump loop1\nloop2: wait\n   swim\njump loop2"),
              ElementsAre("+jump loop1"));
  EXPECT_THAT(changes(founder, "eat\nwait\nloop1: swim\njump loop1"), ElementsAre(">jump loop1"));
  EXPECT_THAT(changes("", "eat"), ElementsAre("+eat"));
  EXPECT_THAT(changes("eat", ""), ElementsAre("-eat"));
}

}  // namespace
}  // namespace biotope
