#include "ocean/dna/highlighting.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "ocean/catalogue/catalogue.hpp"
#include "ocean/catalogue/name_rules.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/dna/line_reader.hpp"

namespace biotope::ocean {
namespace {

using Kind = Token::Kind;
using Name = Expectation::Name;

/// A line as the parser sees it, with the place in the written line of each byte and of the end.
struct PlainLine {
  explicit PlainLine(std::string_view written) {
    for (std::size_t at = 0; at < written.size();) {
      std::size_t end = at + 1;
      while (end < written.size() && (written[end] & 0xC0) == 0x80) ++end;
      text += lower_case(plain_text(written.substr(at, end - at)));
      places.resize(text.size(), at);
      at = end;
    }
    places.push_back(written.size());
  }

  std::string text;
  std::vector<std::size_t> places;
};

std::string_view leading_name(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, is_name_part)};
}

/// Cuts a line into tokens, asking the parser what each word would be where it stands.
class Cutter {
 public:
  Cutter(std::string_view written, const Catalogue& catalogue)
      : written_(written), line_(written), catalogue_(catalogue) {}

  std::vector<Token> cut() {
    while (!rest().empty() && take_label()) continue;
    const std::size_t labels = tokens_.size();
    if (labels == 0 && leading_name(rest()) == "species") take_species();
    while (!rest().empty()) {
      if (rest().front() == '#') {
        take(rest().size(), Kind::comment);
      } else if (is_name_part(rest().front()) && take_word(tokens_.size() == labels)) {
        continue;
      } else if (rest().starts_with("..")) {
        take(2, Kind::other);
      } else {
        const std::size_t digits = number_length(rest());
        take(std::max<std::size_t>(digits, 1), digits > 0 ? Kind::number : Kind::other);
      }
    }
    return std::move(tokens_);
  }

 private:
  std::string_view rest() {
    at_ = std::min(line_.text.find_first_not_of(' ', at_), line_.text.size());
    return std::string_view(line_.text).substr(at_);
  }

  void take(std::size_t length, Kind kind) {
    const std::size_t start = line_.places[at_];
    at_ += length;
    if (line_.places[at_] > start) tokens_.push_back({start, line_.places[at_] - start, kind});
  }

  bool take_label() {
    const std::string_view text = rest();
    const std::size_t length = leading_name(text).size();
    const std::size_t colon = text.find_first_not_of(' ', length);
    if (length == 0 || colon == std::string_view::npos || text[colon] != ':') return false;
    take(colon + 1, Kind::label);
    return true;
  }

  void take_species() {
    take(leading_name(rest()).size(), Kind::instruction);
    if (rest().empty()) return;
    const std::size_t start = line_.places[at_];
    const std::size_t comment = start + species_comment_start(written_.substr(start));
    const std::size_t length = trimmed(written_.substr(start, comment - start)).size();
    if (length > 0) tokens_.push_back({start, length, Kind::other});
    if (comment < written_.size())
      tokens_.push_back({comment, written_.size() - comment, Kind::comment});
    at_ = line_.text.size();
  }

  bool take_word(bool is_first) {
    const std::string_view text = rest();
    const std::string_view name = leading_name(text);
    const Expectation expected =
        is_lost_ ? Expectation{} : expectation_after(std::string_view(line_.text).substr(0, at_));
    is_lost_ = !expected.is_reached;

    // Where no name can stand, a keyword ends with its letters, as in "slot1".
    std::string key(name);
    std::ranges::replace(key, '-', '_');
    const std::string_view letters(name.begin(), std::ranges::find_if_not(name, is_letter));
    for (const std::string& word : expected.words) {
      if (word != name && word != key && (word != letters || expected.name != Name::none)) continue;
      take(word.size(), is_first ? Kind::instruction : Kind::keyword);
      return true;
    }
    if (expected.name == Name::jump_target) {
      take(name.size(), std::ranges::all_of(name, is_digit) ? Kind::number : Kind::label);
    } else if (expected.name == Name::new_organelle ||
               (expected.name == Name::organelle &&
                (catalogue_.find(name) || built_in_organelles().find(name)))) {
      take(name.size(), Kind::organelle);
    } else if (!letters.empty()) {
      take(name.size(), Kind::other);
    } else {
      return false;
    }
    return true;
  }

  std::string_view written_;
  PlainLine line_;
  const Catalogue& catalogue_;
  std::size_t at_ = 0;
  bool is_lost_ = false;  ///< The parser has met a fault, and can say nothing of the rest.
  std::vector<Token> tokens_;
};

/// The labels or the organelles that a text defines.
std::vector<std::string> names_defined(std::string_view text, Name sort) {
  std::vector<std::string> names;
  for (const std::string_view written : split(text, '\n')) {
    try {
      LineReader line(written, {});
      while (const auto label = line.accept_label()) {
        if (sort == Name::jump_target) names.push_back(*label);
      }
      if (sort == Name::organelle && line.accept("organelle")) names.push_back(line.name("a name"));
    } catch (const InputError&) {
      continue;  // A line that is still being written defines nothing yet.
    }
  }
  return names;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view line, const Catalogue& catalogue) {
  return Cutter(line, catalogue).cut();
}

std::vector<std::string> completions(std::string_view text, std::size_t cursor,
                                     const Catalogue& catalogue) {
  std::string_view before = text.substr(0, cursor);
  before.remove_prefix(before.rfind('\n') + 1);
  if (before.find('#') != std::string_view::npos) return {};
  const std::string line = lower_case(plain_text(before));
  std::size_t start = line.size();
  while (start > 0 && is_name_part(line[start - 1])) --start;

  const Expectation expected = expectation_after(std::string_view(line).substr(0, start));
  std::vector<std::string> words = expected.words;
  const auto add = [&](const std::vector<std::string>& names) {
    words.insert(words.end(), names.begin(), names.end());
  };
  if (expected.name == Name::organelle) {
    add(catalogue.names());
    add(built_in_organelles().names());
  }
  if (expected.name == Name::organelle || expected.name == Name::jump_target)
    add(names_defined(text, expected.name));
  const std::string begun = line.substr(start);
  std::erase_if(words, [&](const std::string& word) { return !word.starts_with(begun); });
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

std::string_view usage_of(std::string_view line) { return expectation_after(line).usage; }

}  // namespace biotope::ocean
