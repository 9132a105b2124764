#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
/// Every byte of a character beyond ASCII counts as a letter.
bool is_in_names(char letter) {
  return (letter >= 'a' && letter <= 'z') || letter == '_' || is_digit(letter) ||
         (letter & 0x80) != 0;
}

/// In lower case, with one way to write each sign.
std::string plain_formula(std::string_view text) {
  return boost::replace_all_copy(lower_case(plain_text(text)), "·", " *");
}

class Scanner {
 public:
  Scanner(std::string_view text, Origin origin)
      : text_(plain_formula(text)), rest_(text_), origin_(std::move(origin)) {}

  bool is_done() { return (rest_ = trimmed(rest_)).empty(); }
  bool takes(std::string_view sign) {
    if (is_done() || !rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  std::optional<double> number(double most) {
    if (is_done() || !(is_digit(rest_.front()) || rest_.front() == '.')) return std::nullopt;
    double value = 0;
    const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (fault != std::errc() || value > most)
      throw expected(fmt::format("a number up to {}", most));
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  std::string name(std::string_view what) {
    const auto length =
        is_done() ? 0 : std::ranges::find_if_not(rest_, is_in_names) - rest_.begin();
    std::string found = folded(rest_.substr(0, length));
    if (!is_name(found)) throw expected(what);
    rest_.remove_prefix(length);
    return found;
  }

  [[nodiscard]] InputError fault(std::string_view cause) const {
    return {origin_, fmt::format("in \"{}\", {}", excerpt(text_), cause)};
  }
  [[nodiscard]] InputError expected(std::string_view what) const {
    return fault(fmt::format("{} must come {}.", what,
                             rest_.empty() ? "at the end" : "at '" + excerpt(rest_) + "'"));
  }

 private:
  std::string text_;
  std::string_view rest_;
  Origin origin_;
};

Term term_of(Scanner& scanner, double weight) {
  Term term{weight, Whose::own, scanner.name("a number or a name")};
  if (!scanner.takes(".")) return term;
  if (term.name != "parent" && term.name != "child") {
    throw scanner.fault(fmt::format("'{}' stands before a dot, where only 'parent' or 'child' may.",
                                    excerpt(term.name)));
  }
  term.whose = term.name == "parent" ? Whose::parent : Whose::child;
  term.name = scanner.name("the name of a sensor or neuron");
  return term;
}

Condition condition_of(Scanner& scanner) {
  const std::string name = scanner.name("a name such as depth");
  const std::size_t trait = place_of(name, trait_words);
  if (trait == trait_words.size()) {
    throw scanner.fault(fmt::format("a rule cannot know '{}'.{} It knows {}.", excerpt(name),
                                    suggestion(name, trait_words), joined(trait_words)));
  }
  const bool is_above = scanner.takes(">");
  if (!is_above && !scanner.takes("<")) throw scanner.expected("< or >");
  if (scanner.takes("=")) throw scanner.fault("a condition compares with < or >, without =.");
  const double sign = scanner.takes("-") ? -1 : 1;
  const std::optional<double> bound = scanner.number(1e6);
  if (!bound) throw scanner.expected("a number");
  return {static_cast<PartTrait>(trait), is_above, sign * *bound};
}

}  // namespace

bool is_name(std::string_view text) {
  return !text.empty() && text.size() <= 100 && !is_digit(text.front()) &&
         plain_formula(text) == text && std::ranges::all_of(text, is_in_names);
}

Sum parse_sum(std::string_view text, const Origin& origin) {
  Scanner scanner(text, origin);
  Sum sum;
  for (bool is_first = true; !scanner.is_done(); is_first = false) {
    const bool adds = scanner.takes("+");
    const double sign = scanner.takes("-") ? -1 : 1;
    if (sign > 0 && !adds && !is_first) throw scanner.expected("+ or -");
    const std::optional<double> number = scanner.number(heaviest_weight);
    if (number && !scanner.takes("*")) {
      sum.constant += sign * *number;
    } else {
      sum.terms.push_back(term_of(scanner, sign * number.value_or(1)));
    }
    if (sum.terms.size() > most_terms || std::abs(sum.constant) > heaviest_weight) {
      throw scanner.fault(fmt::format("there may be at most {} terms, and a constant up to {}.",
                                      most_terms, heaviest_weight));
    }
  }
  return sum;
}

std::string print_sum(const Sum& sum) {
  std::string text;
  const auto add = [&](double number, const std::string& piece) {
    if (!text.empty()) text += number < 0 ? " - " : " + ";
    text += text.empty() && number < 0 ? "-" + piece : piece;
  };
  if (sum.constant != 0 || sum.terms.empty())
    add(sum.constant, fmt::format("{}", std::abs(sum.constant)));
  for (const Term& term : sum.terms) {
    constexpr std::array<std::string_view, 3> owners = {"", "parent.", "child."};
    const double weight = std::abs(term.weight);
    add(term.weight, fmt::format("{}{}{}", weight == 1 ? "" : fmt::format("{} * ", weight),
                                 owners[static_cast<std::size_t>(term.whose)], term.name));
  }
  return text;
}

std::vector<Condition> parse_conditions(std::string_view text, const Origin& origin) {
  Scanner scanner(text, origin);
  std::vector<Condition> conditions;
  while (!scanner.is_done()) {
    if (!conditions.empty() && !scanner.takes("and") && !scanner.takes(","))
      throw scanner.expected("'and' (there is no 'or', and a number takes no unit)");
    if (conditions.size() == most_terms)
      throw scanner.fault(fmt::format("there may be at most {} conditions.", most_terms));
    conditions.push_back(condition_of(scanner));
  }
  return conditions;
}

std::string print_conditions(const std::vector<Condition>& conditions) {
  std::vector<std::string> pieces;
  pieces.reserve(conditions.size());
  for (const Condition& condition : conditions) {
    pieces.push_back(fmt::format("{} {} {}", word_for(condition.trait, trait_words),
                                 condition.is_above ? '>' : '<', condition.bound));
  }
  return joined(pieces, " and ");
}

}  // namespace biotope::garden
