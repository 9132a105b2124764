#include "ocean/dna/highlighting.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "core/maths/random_key.hpp"
#include "core/scenario/builtin_files.hpp"
#include "core/text/strings.hpp"
#include "ocean/catalogue/name_rules.hpp"
#include "ocean/dna/random_genome.hpp"
#include "worlds/ocean/dna/genomes.hpp"

namespace biotope::ocean {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

/// Each token after the first letter of its kind, with O for an organelle.
std::string marked(std::string_view line) {
  std::vector<std::string> pieces;
  for (const Token& token : tokens_of(line, standard_catalogue())) {
    pieces.push_back(std::string_view("ikOnlco").at(static_cast<std::size_t>(token.kind)) +
                     ("=" + std::string(line.substr(token.start, token.length))));
  }
  return joined(pieces, " ");
}

/// The cursor is at the bar.
std::vector<std::string> offered(std::string text) {
  const std::size_t cursor = text.find('|');
  return completions(text.erase(cursor, 1), cursor, standard_catalogue());
}

TEST(Highlighting, AWordIsKnownByWhereItStands) {
  EXPECT_EQ(marked("a: GROW 1 hormone prio 1..2 hormone 3 # why"),
            "l=a: i=GROW n=1 O=hormone k=prio n=1 o=.. n=2 k=hormone n=3 c=# why");
  EXPECT_EQ(marked("jump egg unless all 1"), "i=jump l=egg k=unless k=all n=1");
  EXPECT_EQ(marked("if1 slot2<-1e3"), "i=if n=1 k=slot n=2 o=< n=-1e3");
  EXPECT_EQ(marked("shed\u00A0\u22121"), "i=shed n=\u22121");
  EXPECT_EQ(marked("species C# # sharp"), "i=species o=C# c=# sharp");
  EXPECT_EQ(marked("organelle eye sense target=kin"),
            "i=organelle O=eye k=sense k=target o== k=kin");
  EXPECT_EQ(marked("grow 1 flagelum"), "i=grow n=1 o=flagelum");
  EXPECT_EQ(marked("eg absolute 1"), "o=eg o=absolute n=1");
}

TEST(Highlighting, OffersWhatTheGrammarAllows) {
  EXPECT_THAT(offered("nothing\n|"), IsSupersetOf({"grow", "egg", "species", "organelle"}));
  EXPECT_THAT(offered("here: S|"), ElementsAre("shed", "suicide"));
  EXPECT_THAT(offered("grow 1 f|\norganelle fin flagellum"), ElementsAre("fin", "flagellum"));
  EXPECT_THAT(offered("grow 1 check |"), ElementsAre("hormone", "off"));
  EXPECT_THAT(offered("grow 1 flagellum prio 1..2 |"), ElementsAre("hormone", "size"));
  EXPECT_THAT(offered("as |"), ElementsAre("bud", "head"));
  EXPECT_THAT(offered("as bud grow 1 j|"), ElementsAre("jaw"));
  EXPECT_THAT(offered("egg c|"), ElementsAre("connect"));
  EXPECT_THAT(offered("fission c|"), ElementsAre("chain", "connect"));
  EXPECT_THAT(offered("top: jump |\nend: nothing # not: this"), ElementsAre("end", "top"));
  EXPECT_THAT(offered("if 1 h|"), ElementsAre("hormone", "hp"));
  EXPECT_THAT(offered("organelle oar flagellum |"), Contains("force"));
  EXPECT_THAT(offered("organelle oar flagellum force=1 |"), Not(Contains("force")));
  for (const char* text : {"grow |", "egg # |", "suicide |", "species |", "wrong |"})
    EXPECT_THAT(offered(text), IsEmpty()) << text;
}

TEST(Highlighting, GivesTheUsageOfWhatALineBeginsWith) {
  EXPECT_THAT(std::string(usage_of("x: egg sideways")), StartsWith("egg absolute D"));
  EXPECT_THAT(std::string(usage_of("grow 1 muscle")), StartsWith("grow SLOT muscle"));
  EXPECT_EQ(usage_of("species"), "species NAME");
  EXPECT_EQ(usage_of("# egg"), "");
}

TEST(Highlighting, KnowsAndOffersEveryWordOfRealGenomes) {
  Catalogue catalogue = standard_catalogue();
  Dice dice = dice_for(1, 1);
  std::vector<std::string> texts = {
      print_genome({"", random_genome(120, catalogue, dice)}, catalogue)};
  for (const Builtin& file : builtins()) {
    if (file.extension() == ".dna") texts.emplace_back(file.bytes);
  }
  ASSERT_GT(texts.size(), 5U);
  for (const std::string& text : texts) {
    test::parsed(text, catalogue);
    for (const std::string_view line : split(text, '\n')) {
      for (const Token& token : tokens_of(line, catalogue)) {
        const std::string word(line.substr(token.start, token.length));
        if (!is_letter(word.front()) || word.back() == ':') continue;
        const std::string_view before = trimmed(line.substr(0, token.start));
        if (before == "species" || before == "organelle") continue;
        ASSERT_NE(token.kind, Token::Kind::other) << word << " in " << line;
        const std::size_t cursor = line.data() - text.data() + token.start + 1;
        ASSERT_THAT(completions(text, cursor, catalogue), Contains(word)) << line;
      }
    }
  }
}

TEST(Highlighting, TakesAnyBytes) {
  const std::vector<std::string> pieces = {"grow", "species", "organelle", " ",      "1",    ":",
                                           "#",    "\"",      "\x80",      "\u2026", "\xC3", "-"};
  const Catalogue catalogue = standard_catalogue();
  Dice dice = dice_for(2, 2);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string line;
    for (int piece = 0; piece < 6; ++piece) line += pieces[roll_below(&dice, pieces.size())];
    std::size_t end = 0;
    for (const Token& token : tokens_of(line, catalogue)) {
      ASSERT_GE(token.start, end) << line;
      end = token.start + token.length;
    }
    ASSERT_LE(end, line.size()) << line;
    ASSERT_NO_THROW(completions(line, roll_below(&dice, 40), catalogue)) << line;
  }
}

}  // namespace
}  // namespace biotope::ocean
