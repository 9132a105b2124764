#include "viewer/worlds/ocean/dna_panel.hpp"

#include <QTextBlock>

#include "ocean/design/design.hpp"
#include "ocean/dna/highlighting.hpp"
#include "ocean/sea/parameters.hpp"
#include "viewer/panels/genome_form.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/ocean/dna_editor.hpp"

namespace biotope::viewer {
namespace {

constexpr std::int64_t scattered = 30;

}  // namespace

DnaPanel::DnaPanel(WorldController& controller, SeaConditions& sea)
    : controller_(controller), sea_(sea), editor_(new DnaEditor) {
  QLabel* usage = note_label();
  usage->setFont(code_font());
  connect(editor_, &DnaEditor::cursorPositionChanged, usage, [this, usage] {
    usage->setText(qt(ocean::usage_of(editor_->textCursor().block().text().toStdString())));
  });
  form_ = new GenomeForm(controller, {"DNA", "grazer", editor_, usage,
                                      [this](const Attachment& genome) { return check(genome); }});
  auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 6});
  column->addWidget(form_, 1);
  column->addLayout(make_releases());
  sea.on_new_organelles = [this] {
    editor_->set_catalogue(sea_.catalogue());
    form_->check();
  };
}

QLayout* DnaPanel::make_releases() {
  auto* row = new QHBoxLayout;
  add_button(row, "Place by hand", "Takes up the Cells tool: then click in the sea.",
             [this] { Q_EMIT controller_.select_tool("Cells"); });
  add_button(
      row, QString("Scatter %1").arg(scattered), "Releases that many, anywhere in open water.",
      [this] {
        Edit founders{"founders", Settings().set("count", scattered).set("energy", 2000.0), {}};
        form_->attempt([&] { controller_.edit({with_genome(founders)}, "Release cells"); });
      });
  return row;
}

QString DnaPanel::check(const Attachment& genome) {
  ocean::Catalogue with_its_own = sea_.catalogue();
  const ocean::Genome sound =
      ocean::read_genome(genome, ocean::read_laws(sea_.settings()), with_its_own).genome;
  editor_->set_catalogue(std::move(with_its_own));
  return QString("Species %1, %2 instruction%3")
      .arg(qt(sound.species), with_commas(sound.code.size()), sound.code.size() == 1 ? "" : "s");
}

Edit DnaPanel::with_genome(Edit founders) const {
  return sea_.fed_until_whole(form_->with_genome(std::move(founders), "no cell was released"));
}

}  // namespace biotope::viewer
