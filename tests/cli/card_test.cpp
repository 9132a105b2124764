#include <gmock/gmock.h>

#include <filesystem>

#include "core/scenario/creature_card.hpp"
#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

class Cards : public testing::Test {
 protected:
  Outcome biotope(const Words& words) const { return Program(words, {scratch / ""}).finish(); }
  Outcome release(const std::string& genome) const {
    return biotope({"run", "ocean/arena", "--steps", "300", "--set", "founders.1.genome=" + genome,
                    "--set", "founders.1.count=20", "--no-picture", "--no-report", "--json"});
  }
  CreatureCard card(const std::string& name) const {
    return read_card({name, read_file(scratch / name)});
  }

  Scratch scratch;
};

TEST_F(Cards, OneFromARunServesEveryCommandAsItsDnaDoes) {
  biotope({"run", "ocean/wilds", "--steps", "500", "--out", "sea", "--no-picture", "--no-report"});
  for (const char* file : {"best.png", "best.dna"})
    ASSERT_EQ(biotope({"export", "sea", "dominant", "-o", file}).status, 0);
  EXPECT_THAT(card("best.png").origin, HasSubstr("ocean/wilds with seed 1"));
  const Outcome released = release("best.png");
  EXPECT_EQ(released.json("/hash"), release("best.dna").json("/hash"));
  EXPECT_NE(released.json("/hash"), release("drifter").json("/hash"));
  EXPECT_THAT(biotope({"check", "best.png"}).out, HasSubstr("a card of species wild-"));
  EXPECT_EQ(biotope({"portrait", "best.png"}).out, biotope({"portrait", "best.dna"}).out);
  const Words briefly = {"--steps", "20", "--count", "5", "--seeds", "1..2", "--json"};
  EXPECT_EQ(biotope(Words{"compete", "best.png", "best.dna"} + briefly).json("/draws"), "2");
  EXPECT_EQ(biotope(Words{"explain", "best.png"} + briefly).status, 0);

  // The run carries the genome, and no longer needs the card.
  std::filesystem::remove(scratch / "best.png");
  EXPECT_EQ(biotope({"check", released.json("/out")}).status, 0);
}

TEST_F(Cards, OneOfADesignHoldsItsDnaAndKeepsAnyNameAsText) {
  const std::string name = "=<b>Zoë</b> \"x\"";
  scratch.write("mine.creature", "# A note\r\nspecies " + name + "\r\ncell 1\r\njaw\r\n");
  EXPECT_THAT(biotope({"check", "mine.creature"}).out, HasSubstr("a design of"));
  ASSERT_EQ(biotope({"portrait", "mine.creature", "-o", "mine.png"}).status, 0);
  EXPECT_EQ(card("mine.png").name, name);
  EXPECT_THAT(card("mine.png").genome,
              testing::AllOf(HasSubstr("# A note\n"), HasSubstr("grow 1 jaw")));
  EXPECT_THAT(card("mine.png").design, HasSubstr("cell 1"));
  EXPECT_EQ(biotope({"compete", "mine.creature", "wolf", "--steps", "20", "--seeds", "1"}).status,
            0);
}

TEST_F(Cards, TextThatAnEditorHasMovedBehindThePictureIsFound) {
  biotope({"portrait", "grazer", "-o", "a.png", "--size", "32"});
  const std::string bytes = read_file(scratch / "a.png");
  const std::size_t texts = bytes.find("iTXt") - 4;
  const std::size_t pixels = bytes.find("IDAT") - 4;
  const std::size_t end = bytes.size() - 12;
  const std::string bare = bytes.substr(0, texts) + bytes.substr(pixels, end - pixels);
  scratch.write("moved.png", bare + bytes.substr(texts, pixels - texts) + bytes.substr(end));
  EXPECT_EQ(card("moved.png").genome, card("a.png").genome);

  scratch.write("stripped.png", bare + bytes.substr(end));
  scratch.write("cut.png", bytes.substr(0, texts + 30));
  EXPECT_THAT(release("stripped.png").err,
              HasSubstr("stripped.png: is a picture that holds no genome"));
  EXPECT_THAT(biotope({"compete", "stripped.png", "grazer"}).err, HasSubstr("holds no genome"));
  EXPECT_THAT(biotope({"check", "stripped.png"}).out, HasSubstr("holds no genome"));
  EXPECT_THAT(release("cut.png").err, HasSubstr("damaged"));
  std::string altered = bytes;
  altered.at(bytes.find("Biotope genome") + 25) ^= 1;
  scratch.write("altered.png", altered);
  EXPECT_THAT(biotope({"check", "altered.png"}).err, HasSubstr("this picture is a damaged"));
  EXPECT_THAT(biotope({"portrait", "wolf", "-o", "wolf.creature"}).err, HasSubstr("end in .png"));
}

TEST_F(Cards, OneOfTheGardenIsForTheGardenAlone) {
  biotope({"portrait", "beetle", "-o", "beetle.png", "--size", "32"});
  EXPECT_EQ(biotope({"check", "beetle.png"}).status, 0);
  EXPECT_THAT(release("beetle.png").err, HasSubstr("a creature of the garden, not of the ocean"));
}

}  // namespace
}  // namespace biotope::test
