#include "viewer/panels/genome_form.hpp"

#include <QMenu>
#include <QSettings>

#include "core/scenario/builtin_files.hpp"
#include "lab/exports/exports.hpp"
#include "lab/portraits/cards.hpp"
#include "system/files.hpp"
#include "viewer/library/creature_library.hpp"
#include "viewer/widgets/code_editor.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

QString in_words(const InputError& fault) {
  const QString cause = qt(fault.cause());
  return fault.line() > 0 ? "Line " + QString::number(fault.line()) + ": " + cause
                          : as_sentence(cause);
}

}  // namespace

GenomeForm::GenomeForm(WorldController& controller, Setup setup)
    : controller_(controller),
      kind_(controller.kind()),
      setup_(std::move(setup)),
      verdict_(note_label()) {
  verdict_->setObjectName("verdict");
  CodeEditor* editor = setup_.editor;
  auto* column = add_layout<QVBoxLayout>(this);
  column->addLayout(make_files());
  column->addWidget(editor, 1);
  // Room for two lines each, so that the editor holds still as they change.
  for (QLabel* label : {setup_.hint, verdict_}) {
    if (label == nullptr) continue;
    label->setMinimumHeight(2 * label->fontMetrics().height());
    label->setAlignment(Qt::AlignTop);
    column->addWidget(label);
  }

  draft_timer_.setSingleShot(true);
  connect(&draft_timer_, &QTimer::timeout, this, &GenomeForm::keep_draft);
  connect(&controller, &WorldController::open_genome, this, [this](const QString& text) {
    load(text);
    Q_EMIT controller_.show_panel(setup_.panel);
  });
  const Builtin* builtin = find_builtin(kind_.name, setup_.default_builtin, kind_.genome_extension);
  editor->setPlainText(
      QSettings().value(draft_key(), builtin != nullptr ? qt(builtin->bytes) : "").toString());
  connect(editor->document(), &QTextDocument::contentsChange, this,
          [this] { draft_timer_.start(500); });
  connect(editor, &CodeEditor::textChanged, this, &GenomeForm::check, Qt::QueuedConnection);
  check();
}

GenomeForm::~GenomeForm() {
  if (draft_timer_.isActive()) keep_draft();
}

QString GenomeForm::draft_key() const { return qt(kind_.name) + "/genome"; }

void GenomeForm::keep_draft() const {
  QSettings().setValue(draft_key(), setup_.editor->toPlainText());
}

void GenomeForm::load(const QString& text) {
  attempt([&] {
    const Builtin* first = find_builtin(kind_.name, setup_.default_builtin, kind_.genome_extension);
    const QString draft = setup_.editor->toPlainText();
    const QString kept = QSettings()
                             .value(draft_key() + "-kept", first != nullptr ? qt(first->bytes) : "")
                             .toString();
    if (draft != kept && draft != text && !draft.trimmed().isEmpty()) {
      Q_EMIT controller_.inform(
          "Your unsaved genome has been kept as " +
          keep_in_library(kind_, "draft", kind_.genome_extension, draft.toStdString()));
    }
    setup_.editor->replace_text(text);
    QSettings().setValue(draft_key() + "-kept", setup_.editor->toPlainText());
  });
}

void GenomeForm::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& fault) {
    Q_EMIT controller_.report_refusal(fault.what());
  }
}

QLayout* GenomeForm::make_files() {
  auto* builtins_button = new QPushButton("Built-in");
  builtins_button->setMenu(new QMenu(builtins_button));
  builtins_button->menu()->setToolTipsVisible(true);
  for (const Builtin& builtin : builtins()) {
    if (builtin.world() != kind_.name || builtin.extension() != kind_.genome_extension) continue;
    builtins_button->menu()
        ->addAction(qt(builtin.name()), this, [this, text = qt(builtin.bytes)] { load(text); })
        ->setToolTip(tool_tip(qt(builtin.first_comment())));
  }
  auto* row = new QHBoxLayout;
  row->addWidget(builtins_button);
  add_button(row, "Open…", "", [this] {
    const std::string path =
        ask_for_file(this, "Open a genome",
                     "Genomes and cards (*.png *" + qt(kind_.genome_extension) + ")")
            .toStdString();
    if (!path.empty()) attempt([&] { load(qt(read_genome_file(path, kind_))); });
  });
  add_button(row, "Save…", "", [this] {
    const QString path =
        ask_for_new_path(this, "Save the genome", "genome", qt(kind_.genome_extension));
    if (path.isEmpty()) return;
    attempt([&] {
      refuse_to_overwrite_a_run(path.toStdString());
      write_atomically(path.toStdString(), genome().bytes);
      QSettings().setValue(draft_key() + "-kept", setup_.editor->toPlainText());
      Q_EMIT controller_.inform("Saved " + path);
    });
  });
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
    colours.setColor(QPalette::PlaceholderText, theme::error);
  }
  verdict_->setPalette(colours);
  setup_.editor->mark_fault(faulty_line);
}

Edit GenomeForm::with_genome(Edit edit, const std::string& consequence) const {
  const Attachment written = genome();
  try {
    setup_.check(written);
  } catch (const InputError& error) {
    Q_EMIT controller_.show_panel(setup_.panel);
    throw InputError("The genome has a fault, so " + consequence + ". " +
                     in_words(error).toStdString());
  }
  edit.values.set("genome", written.origin);
  edit.files[written.origin] = written;
  return edit;
}

}  // namespace biotope::viewer
