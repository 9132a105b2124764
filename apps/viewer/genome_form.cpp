#include "viewer/genome_form.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

#include "core/builtin.hpp"
#include "core/text.hpp"
#include "lab/exports.hpp"
#include "viewer/code_editor.hpp"
#include "viewer/places.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

QString in_words(const InputError& fault) {
  const QString cause = qt(fault.cause());
  return fault.line() > 0 ? "Line " + QString::number(fault.line()) + ": " + cause
                          : as_sentence(cause);
}

}  // namespace

GenomeForm::GenomeForm(Desk& desk, Setup setup)
    : desk_(desk), kind_(*desk.charter().kind), setup_(std::move(setup)), verdict_(note()) {
  verdict_->setObjectName("verdict");
  CodeEditor* editor = setup_.editor;
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(make_files());
  column->addWidget(editor, 1);
  // Room for two lines each, so that the editor holds still as they change.
  for (QLabel* label : {setup_.advice, verdict_}) {
    if (label == nullptr) continue;
    label->setMinimumHeight(2 * label->fontMetrics().height());
    label->setAlignment(Qt::AlignTop);
    column->addWidget(label);
  }

  keeping_.setSingleShot(true);
  connect(&keeping_, &QTimer::timeout, this, &GenomeForm::keep_draft);
  connect(&desk, &Desk::open_genome, this, [this](const QString& text) {
    setup_.editor->replace_text(text);
    Q_EMIT desk_.show_panel(setup_.panel);
  });
  const Builtin* lesson = find_builtin(kind_.name, setup_.first_lesson, kind_.genome_extension);
  editor->setPlainText(
      QSettings().value(draft_key(), lesson != nullptr ? qt(lesson->bytes) : "").toString());
  connect(editor->document(), &QTextDocument::contentsChange, this,
          [this] { keeping_.start(500); });
  connect(editor, &CodeEditor::textChanged, this, &GenomeForm::check, Qt::QueuedConnection);
  check();
}

GenomeForm::~GenomeForm() {
  if (keeping_.isActive()) keep_draft();
}

QString GenomeForm::draft_key() const { return qt(kind_.name) + "/genome"; }

void GenomeForm::keep_draft() const {
  QSettings().setValue(draft_key(), setup_.editor->toPlainText());
}

void GenomeForm::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& fault) {
    Q_EMIT desk_.refuse(fault.what());
  }
}

QLayout* GenomeForm::make_files() {
  auto* lessons = new QPushButton("Built-in");
  lessons->setMenu(new QMenu(lessons));
  lessons->menu()->setToolTipsVisible(true);
  for (const Builtin& builtin : builtins()) {
    if (builtin.world() != kind_.name || builtin.extension() != kind_.genome_extension) continue;
    lessons->menu()
        ->addAction(qt(builtin.name()), this,
                    [this, text = qt(builtin.bytes)] { setup_.editor->replace_text(text); })
        ->setToolTip(tip(qt(builtin.first_comment())));
  }
  auto* open = new QPushButton("Open…");
  connect(open, &QPushButton::clicked, this, [this] {
    const std::string path =
        ask_for_file(this, "Open a genome", "Genomes (*" + qt(kind_.genome_extension) + ")")
            .toStdString();
    if (!path.empty())
      attempt([&] { setup_.editor->replace_text(qt(read_text_file(path, 1 << 20))); });
  });
  auto* save = new QPushButton("Save…");
  connect(save, &QPushButton::clicked, this, [this] {
    const QString path =
        ask_for_new_path(this, "Save the genome", "genome", qt(kind_.genome_extension));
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

Attachment GenomeForm::genome() const {
  return {"mine" + kind_.genome_extension, setup_.editor->toPlainText().toStdString()};
}

void GenomeForm::check() {
  int faulty_line = 0;
  QPalette colours = palette();
  try {
    verdict_->setText("✓ " + setup_.check(genome()));
  } catch (const InputError& error) {
    faulty_line = error.line();
    verdict_->setText(in_words(error));
    colours.setColor(QPalette::PlaceholderText, ink::fault);
  }
  verdict_->setPalette(colours);
  setup_.editor->mark_fault(faulty_line);
}

Edit GenomeForm::with_genome(Edit edit, const std::string& consequence) const {
  const Attachment written = genome();
  try {
    setup_.check(written);
  } catch (const InputError& error) {
    Q_EMIT desk_.show_panel(setup_.panel);
    throw InputError("The genome has a fault, so " + consequence + ". " +
                     in_words(error).toStdString());
  }
  edit.values.set("genome", written.origin);
  edit.files[written.origin] = written;
  return edit;
}

}  // namespace biotope::viewer
