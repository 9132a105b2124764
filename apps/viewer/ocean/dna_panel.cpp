#include "viewer/ocean/dna_panel.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTextBlock>

#include "core/builtin.hpp"
#include "core/text.hpp"
#include "lab/exports.hpp"
#include "ocean/dna/highlighting.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/workbench.hpp"
#include "viewer/ocean/dna_editor.hpp"
#include "viewer/places.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

constexpr const char* file_name = "mine.dna";
constexpr const char* draft_key = "ocean/genome";
constexpr std::int64_t scattered = 30;

QString in_words(const InputError& fault) {
  const QString cause = qt(fault.cause());
  return fault.line() > 0 ? "Line " + QString::number(fault.line()) + ": " + cause
                          : as_sentence(cause);
}

}  // namespace

DnaPanel::DnaPanel(Desk& desk)
    : LivePanel(desk, std::chrono::milliseconds(1000)),
      editor_(new DnaEditor),
      usage_(note()),
      verdict_(note()) {
  verdict_->setObjectName("verdict");
  usage_->setFont(code_font());
  // Room for two lines each, so that the editor holds still as they change.
  for (QLabel* label : {usage_, verdict_}) {
    label->setMinimumHeight(2 * label->fontMetrics().height());
    label->setAlignment(Qt::AlignTop);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 6, 4, 6);
  column->addLayout(make_files());
  column->addWidget(editor_, 1);
  column->addWidget(usage_);
  column->addWidget(verdict_);
  column->addLayout(make_releases());

  keeping_.setSingleShot(true);
  connect(&keeping_, &QTimer::timeout, this, &DnaPanel::keep_draft);
  connect(editor_, &DnaEditor::cursorPositionChanged, this, [this] {
    usage_->setText(qt(ocean::usage_of(editor_->textCursor().block().text().toStdString())));
  });
  connect(&desk, &Desk::open_genome, this, [this](const QString& text) {
    editor_->replace_text(text);
    Q_EMIT desk_.show_panel("DNA");
  });
  const QString lesson = qt(find_builtin("ocean", "grazer", ".dna")->bytes);
  editor_->setPlainText(QSettings().value(draft_key, lesson).toString());
  connect(editor_->document(), &QTextDocument::contentsChange, this,
          [this] { keeping_.start(500); });
  connect(editor_, &DnaEditor::textChanged, this, &DnaPanel::check, Qt::QueuedConnection);
  check();
  // The Cells tool needs the world's catalogue, even while this panel is out of sight.
  keep_up_unseen();
}

DnaPanel::~DnaPanel() {
  if (keeping_.isActive()) keep_draft();
}

void DnaPanel::keep_draft() const { QSettings().setValue(draft_key, editor_->toPlainText()); }

void DnaPanel::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& fault) {
    Q_EMIT desk_.refuse(fault.what());
  }
}

QLayout* DnaPanel::make_files() {
  auto* lessons = new QPushButton("Built-in");
  lessons->setMenu(new QMenu(lessons));
  lessons->menu()->setToolTipsVisible(true);
  for (const Builtin& builtin : builtins()) {
    if (builtin.extension() != ".dna") continue;
    lessons->menu()
        ->addAction(qt(builtin.name()), this,
                    [this, text = qt(builtin.bytes)] { editor_->replace_text(text); })
        ->setToolTip(tip(qt(builtin.first_comment())));
  }
  auto* open = new QPushButton("Open…");
  connect(open, &QPushButton::clicked, this, [this] {
    const std::string path = ask_for_file(this, "Open a genome", "Genomes (*.dna)").toStdString();
    if (!path.empty()) attempt([&] { editor_->replace_text(qt(read_text_file(path, 1 << 20))); });
  });
  auto* save = new QPushButton("Save…");
  connect(save, &QPushButton::clicked, this, [this] {
    const QString path = ask_for_new_path(this, "Save the genome", "genome", ".dna");
    if (path.isEmpty()) return;
    attempt([&] {
      refuse_to_overwrite_a_run(path.toStdString());
      write_atomically(path.toStdString(), genome().bytes);
      Q_EMIT desk_.say("Saved " + path);
    });
  });
  auto* row = new QHBoxLayout;
  for (QPushButton* button : {lessons, open, save}) row->addWidget(button);
  return row;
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
    attempt([&] { desk_.edit({with_genome(founders)}, "Release cells"); });
  });
  auto* row = new QHBoxLayout;
  row->addWidget(place);
  row->addWidget(scatter);
  return row;
}

Attachment DnaPanel::genome() const { return {file_name, editor_->toPlainText().toStdString()}; }

void DnaPanel::check() {
  int faulty_line = 0;
  QPalette colours = palette();
  try {
    ocean::Catalogue with_its_own = catalogue_;
    const ocean::Genome sound = ocean::parse_genome(genome(), with_its_own);
    editor_->set_catalogue(std::move(with_its_own));
    verdict_->setText(
        QString("✓ Species %1, %2 instruction%3")
            .arg(qt(sound.species), grouped(sound.code.size()), sound.code.size() == 1 ? "" : "s"));
  } catch (const InputError& error) {
    faulty_line = error.line();
    verdict_->setText(in_words(error));
    colours.setColor(QPalette::PlaceholderText, ink::fault);
  }
  verdict_->setPalette(colours);
  editor_->mark_fault(faulty_line);
}

Edit DnaPanel::with_genome(Edit founders) const {
  try {
    ocean::Catalogue trial = catalogue_;
    ocean::parse_genome(genome(), trial);
  } catch (const InputError& error) {
    Q_EMIT desk_.show_panel("DNA");
    throw InputError("The genome has a fault, so no cell was released. " +
                     in_words(error).toStdString());
  }
  founders.values.set("genome", std::string(file_name));
  founders.files[file_name] = genome();
  return founders;
}

Simulation::Question DnaPanel::question() {
  return [this](const Session& session) {
    return [this, catalogue = ocean::catalogue_of(session.world())] {
      if (std::exchange(catalogue_, catalogue).names() == catalogue.names()) return;
      editor_->set_catalogue(catalogue);
      check();
    };
  };
}

}  // namespace biotope::viewer
