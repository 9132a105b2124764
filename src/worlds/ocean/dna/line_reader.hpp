#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "ocean/state/instruction.h"

namespace biotope::ocean {

/// What the parser looks for after the start of a line.
struct Expectation {
  enum class Name { none, organelle, new_organelle, jump_target };

  bool is_reached = false;  ///< False if there is a fault before that place.
  std::vector<std::string> words;
  Name name = Name::none;  ///< What else may stand there.
  std::string_view usage;  ///< Of what the line begins with.
};

/// Found by running the parser itself, so that there is no second grammar. Never throws.
Expectation expectation_after(std::string_view start);

/// Of the number that a text in lower case begins with; 0 if there is none.
std::size_t number_length(std::string_view text);

/// Reads one line of a genome from left to right, ignoring letter case, spacing and comments.
/// Each `what` says what is expected, for the `InputError` if something else is there.
class LineReader {
 public:
  LineReader(std::string_view line, Origin origin);

  /// Ends the line in a mark that nothing matches, and notes in `expectation` all that is looked
  /// for there.
  void listen(Expectation& expectation);
  /// Notes a word that could come next, but that `accept` will not be asked for.
  void offer(std::string_view word);

  [[nodiscard]] const Origin& origin() const { return origin_; }
  [[nodiscard]] bool at_end() const { return at_ == text_.size(); }
  [[nodiscard]] bool at_number() const { return number_length() > 0; }
  [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(at_); }

  /// Takes a keyword or a sign, if it comes next.
  bool accept(std::string_view token);
  /// The same, for a word that should not be suggested.
  bool accept_unoffered(std::string_view token);
  void expect(std::string_view token);
  /// Takes `name` if the next name is exactly that.
  bool accept_name(std::string_view name);
  /// Takes "name:", if that comes next.
  std::optional<std::string> accept_label();

  /// The index of the keyword that comes next.
  std::size_t one_of(const std::vector<std::string>& words, std::string_view what);
  std::string name(std::string_view what, Expectation::Name sort = Expectation::Name::none);
  double number(std::string_view what);
  /// A number no larger than LARGEST_CONSTANT.
  float constant(std::string_view what);
  /// Reads 1 to 8, and gives 0 to 7.
  u8 slot(std::string_view what);
  /// Requires the end of the line. `options` are what could still have been written.
  void finish(const std::vector<std::string>& options = {}) const;

  /// How the line should look, to be shown with any error from here on.
  void set_usage(std::string_view usage) { usage_ = usage; }
  [[nodiscard]] std::string_view usage() const { return usage_; }
  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void fail_expecting(std::string_view what,
                                   const std::vector<std::string>& known = {}) const;

 private:
  void advance(std::size_t count);
  [[nodiscard]] std::size_t name_length() const;
  [[nodiscard]] std::size_t number_length() const { return ocean::number_length(rest()); }
  [[nodiscard]] bool at_mark() const { return expectation_ != nullptr && at_ + 1 == text_.size(); }
  [[nodiscard]] double peek_number(std::string_view what) const;

  Origin origin_;
  std::string written_;
  std::string text_;  ///< The same in lower case.
  std::size_t at_ = 0;
  std::string_view usage_;
  Expectation* expectation_ = nullptr;
};

/// An instruction as it is written, before the names in it are looked up.
struct Statement {
  Instruction instruction{};
  std::string name;  ///< The organelle of a `grow`, or the target of a `jump`.
  Origin origin;
};

/// Reads the rest of the line.
Statement read_statement(LineReader& line);

}  // namespace biotope::ocean
