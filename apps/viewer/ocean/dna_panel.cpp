#include "viewer/ocean/dna_panel.hpp"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextBlock>

#include "ocean/dna/highlighting.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/workbench.hpp"
#include "viewer/genome_form.hpp"
#include "viewer/ocean/dna_editor.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

constexpr std::int64_t scattered = 30;

}  // namespace

DnaPanel::DnaPanel(Desk& desk)
    : LivePanel(desk, std::chrono::milliseconds(1000)), editor_(new DnaEditor) {
  QLabel* usage = note();
  usage->setFont(code_font());
  connect(editor_, &DnaEditor::cursorPositionChanged, usage, [this, usage] {
    usage->setText(qt(ocean::usage_of(editor_->textCursor().block().text().toStdString())));
  });
  form_ = new GenomeForm(desk, {"DNA", "grazer", editor_, usage,
                                [this](const Attachment& genome) { return check(genome); }});
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 6, 4, 6);
  column->addWidget(form_, 1);
  column->addLayout(make_releases());
  // The Cells tool needs the world's catalogue, even while this panel is out of sight.
  keep_up_unseen();
}

QLayout* DnaPanel::make_releases() {
  auto* place = new QPushButton("Place by hand");
  place->setToolTip(tip("Takes up the Cells tool: then click in the sea."));
  connect(place, &QPushButton::clicked, this, [this] { Q_EMIT desk_.take_tool("Cells"); });
  auto* scatter = new QPushButton(QString("Scatter %1").arg(scattered));
  scatter->setToolTip(tip("Releases that many, anywhere in open water."));
  connect(scatter, &QPushButton::clicked, this, [this] {
    Edit founders{"founders", {}, {}};
    founders.values.set("count", scattered).set("energy", 2000.0);
    form_->attempt([&] { desk_.edit({with_genome(founders)}, "Release cells"); });
  });
  auto* row = new QHBoxLayout;
  row->addWidget(place);
  row->addWidget(scatter);
  return row;
}

QString DnaPanel::check(const Attachment& genome) {
  ocean::Catalogue with_its_own = catalogue_;
  const ocean::Genome sound = ocean::parse_genome(genome, with_its_own);
  editor_->set_catalogue(std::move(with_its_own));
  return QString("Species %1, %2 instruction%3")
      .arg(qt(sound.species), grouped(sound.code.size()), sound.code.size() == 1 ? "" : "s");
}

Edit DnaPanel::with_genome(Edit founders) const {
  return form_->with_genome(std::move(founders), "no cell was released");
}

Simulation::Question DnaPanel::question() {
  return [this](const Session& session) {
    return [this, catalogue = ocean::catalogue_of(session.world())] {
      if (std::exchange(catalogue_, catalogue).names() == catalogue.names()) return;
      editor_->set_catalogue(catalogue);
      form_->check();
    };
  };
}

}  // namespace biotope::viewer
