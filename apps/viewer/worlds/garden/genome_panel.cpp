#include "viewer/worlds/garden/genome_panel.hpp"

#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <array>

#include "viewer/panels/genome_form.hpp"
#include "viewer/widgets/code_editor.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

class TomlHighlighter final : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

 private:
  void highlightBlock(const QString& line) override {
    // A group for each colour. One pattern for all, so that a # within a string is no comment.
    static const QRegularExpression token(R"((#.*)|("[^"]*"?|'[^']*'?)|(^\s*\[[^#]*\]))"
                                          R"(|([\w.-]+(?=\s*=))|([-+]?\b\d[\w.+-]*|true|false))");
    const std::array colours = {theme::comment, theme::label, theme::highlight, theme::accent,
                                theme::number};
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                colours.at(match.lastCapturedIndex() - 1));
    }
  }
};

}  // namespace

GenomePanel::GenomePanel(WorldController& controller) : controller_(controller) {
  auto* editor = new CodeEditor;
  new TomlHighlighter(editor->document());
  const auto check = [&controller](const Attachment& genome) {
    return qt(controller.kind().check_genome(genome));
  };
  form_ = new GenomeForm(controller, {"Genome", "centipede", editor, nullptr, check});
  auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 6});
  column->addWidget(form_, 1);
  column->addLayout(make_uses());
}

QLayout* GenomePanel::make_uses() {
  auto* row = new QHBoxLayout;
  add_button(row, "Plant by hand", "Takes up the Plant tool: then click on the ground.",
             [this] { Q_EMIT controller_.select_tool("Plant"); });
  QPushButton* rewrite = add_button(
      row, "Rewrite the chosen", "Gives this genome to the living body of the part that is chosen.",
      [this] { rewrite_the_chosen(); });
  rewrite->setEnabled(false);
  connect(&controller_, &WorldController::choice_changed, rewrite,
          [this, rewrite] { rewrite->setEnabled(is_a_part_chosen()); });
  return row;
}

bool GenomePanel::is_a_part_chosen() const {
  const std::vector<ObjectId>& chosen = controller_.chosen();
  return chosen.size() == 1 && chosen.front().kind == part_kind;
}

void GenomePanel::rewrite_the_chosen() {
  Edit rewrite{"rewrite", {}, {}};
  rewrite.values.set("part", static_cast<std::int64_t>(controller_.chosen().front().id));
  form_->attempt([&] {
    controller_.edit({form_->with_genome(rewrite, "nothing was rewritten")}, "Rewrite a genome");
  });
}

Edit GenomePanel::with_genome(Edit founders) const {
  return form_->with_genome(std::move(founders), "nothing was planted");
}

}  // namespace biotope::viewer
