#include "viewer/garden/toml_colours.hpp"

#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <array>

#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

class Highlighter final : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

 private:
  void highlightBlock(const QString& line) override {
    // A group for each colour. One pattern for all, so that a # within a string is no comment.
    static const QRegularExpression token(R"((#.*)|("[^"]*"?|'[^']*'?)|(^\s*\[[^#]*\]))"
                                          R"(|([\w.-]+(?=\s*=))|([-+]?\b\d[\w.+-]*|true|false))");
    const std::array colours = {ink::comment, ink::label, ink::mark, ink::accent, ink::number};
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                colours.at(match.lastCapturedIndex() - 1));
    }
  }
};

}  // namespace

void colour_as_toml(QTextDocument& document) { new Highlighter(&document); }

}  // namespace biotope::viewer
