#include "core/text/strings.hpp"

#include <gmock/gmock.h>

#include "core/text/encoding.hpp"
#include "fixtures/scratch.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

using namespace std::string_literals;
using test::refusal;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool high_first) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(high_first ? unit >> 8 : unit);
    bytes += static_cast<char>(high_first ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Text, ReadsEveryWayOfSaving) {
  const std::string plain = "café €\nline\n";
  for (const std::string& saved :
       {plain, "\xEF\xBB\xBF" + plain, "café €\r\nline\r\n"s, "café €\rline\r"s,
        "caf\xE9 \x80\r\nline\n"s, "café \x80\r\r\nline\n\x1A"s,
        utf16(u"\uFEFFcafé €\r\nline\r\n", false), utf16(u"\uFEFFcafé €\nline\n", true),
        utf16(u"café €\r\nline\r\n", false), utf16(u"café €\nline\n", true)}) {
    EXPECT_EQ(decode_text(saved, "a"), plain);
  }
  EXPECT_EQ(decode_text(utf16(u"\uFEFF🐟\n\n", false), "a"), "🐟\n\n");
}

TEST(Text, RefusesWhatIsNotTextOrTooLargeOrAbsent) {
  const test::Scratch scratch;
  EXPECT_THAT(refusal([] { decode_text("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, "map.dna"); }),
              HasSubstr("map.dna: is not a text file"));
  const std::string path = scratch.write("five", "12345");
  EXPECT_EQ(read_file(path, 5), "12345");
  EXPECT_THAT(refusal([&] { read_file(path, 4); }), HasSubstr("limit of 4 bytes"));
  EXPECT_THAT(refusal([&] { read_file(scratch / "absent"); }), HasSubstr("No such file"));
  EXPECT_THAT(refusal([&] { read_file(scratch / ""); }), HasSubstr("directory"));
}

TEST(Text, KnowsMalformedUtf8) {
  EXPECT_TRUE(is_utf8("aé€🐟"));
  for (const char* bytes : {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
    EXPECT_FALSE(is_utf8(bytes));
    EXPECT_TRUE(is_utf8(decode_text(bytes, "a")));
  }
}

TEST(Text, ExcerptsAreShortSingleLines) {
  EXPECT_EQ(excerpt("a\n\x1B[31m"), "a  [31m");
  EXPECT_EQ(excerpt(std::string(99, 'a') + "é"), std::string(99, 'a') + "...");
}

TEST(Text, CsvFieldsStayText) {
  EXPECT_EQ(csv_field("sense-rock"), "sense-rock");
  EXPECT_EQ(csv_field(""), "");
  EXPECT_EQ(csv_field("'tis"), "'tis");
  EXPECT_EQ(csv_field("a,\"b\"\n"), "\"a,\"\"b\"\"\n\"");
  for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\tx", "'=1"}) {
    EXPECT_EQ(csv_field(formula), "\"'" + formula + "\"");
  }
}

TEST(Base64, MatchesKnownAnswers) {
  EXPECT_EQ(to_base64("foob"), "Zm9vYg==\n");
  EXPECT_EQ(to_base64("fooba"), "Zm9vYmE=\n");
  EXPECT_EQ(from_base64("Zm9v\r\n YmFy"), "foobar");
  EXPECT_EQ(from_base64("Zm9v!"), std::nullopt);
  EXPECT_EQ(from_base64("Zm9vY"), std::nullopt);
  EXPECT_EQ(from_base64("Zg==Zg=="), std::nullopt);
  EXPECT_EQ(from_base64("Zm9\xC3"), std::nullopt);
}

TEST(Base64, ReadsBackEveryLengthFromLinesOf96) {
  for (std::string bytes; bytes.size() < 300; bytes += static_cast<char>(255 - bytes.size())) {
    const std::string text = to_base64(bytes);
    EXPECT_EQ(from_base64(text), bytes);
    if (bytes.size() >= 72) {
      EXPECT_EQ(text.find('\n'), 96U);
    }
  }
}

}  // namespace
}  // namespace biotope
