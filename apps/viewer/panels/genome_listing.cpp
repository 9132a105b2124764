#include "viewer/panels/genome_listing.hpp"

#include <QComboBox>

#include "lab/loading/saved_start.hpp"
#include "viewer/widgets/inspection_view.hpp"
#include "viewer/widgets/layout_helpers.hpp"

namespace biotope::viewer {
namespace {

/// For the last `count` lines that are not blank. Only declarations, which come first, may differ
/// between a genome's text and that of its explanation.
std::vector<std::string> verdicts_by_line(const Explanation& explanation, std::size_t count) {
  std::vector<std::string> verdicts(count);
  for (const Explanation::InstructionWorth& worth : explanation.instructions) {
    const auto from_the_end = static_cast<std::size_t>(
        std::count_if(explanation.lines.begin() + static_cast<std::ptrdiff_t>(worth.line),
                      explanation.lines.end(), [](const std::string& it) { return !it.empty(); }));
    if (from_the_end <= count) verdicts[count - from_the_end] = word_for(worth.verdict);
  }
  return verdicts;
}

}  // namespace

GenomeListing::GenomeListing(WorldController& controller)
    : controller_(controller),
      against_(new QComboBox),
      note_(note_label()),
      lines_(new InspectionView) {
  lines_->setObjectName("genome lines");
  note_->setObjectName("explaining");
  note_->hide();
  against_->setObjectName("against");
  against_->addItems({"Changes from its parent", "Changes from its first ancestor"});
  against_->setFocusPolicy(Qt::TabFocus);
  connect(against_, &QComboBox::currentIndexChanged, this, [this] { present(); });
  auto* row = new QHBoxLayout;
  row->addWidget(against_, 1);
  explain_ = add_button(
      row, "Explain",
      "Finds what each line is worth, by setting the genome against copies that lack one, in this "
      "world as it is now. It takes some minutes, in the background.",
      [this] { start_or_stop_explaining(); });
  explain_->setVisible(controller.kind().arena.has_value());
  auto* column = add_layout<QVBoxLayout>(this);
  column->addLayout(row);
  column->addWidget(note_);
  column->addWidget(lines_);
}

void GenomeListing::show_genome(const Descent& descent, std::vector<bool> has_run) {
  if (!explaining_) note_explaining("");
  descent_ = descent;
  has_run_ = std::move(has_run);
  present();
}

void GenomeListing::present() {
  if (descent_.empty()) return;
  using Tone = InspectionTable::Tone;
  const std::string& text = descent_.back().text;
  const bool has_parent = descent_.size() > 1;
  against_->setEnabled(has_parent);
  const Ancestor& earlier =
      has_parent && against_->currentIndex() == 0 ? descent_.end()[-2] : descent_.front();
  const std::vector<DiffLine> lines = diff_lines(earlier.text, text);
  const auto explained = explanations_.find(text);

  InspectionTable table{has_run_.empty() ? "Genome" : "DNA (grey lines never ran)", {}, {}, true};
  // The instructions are the last lines, so their addresses are counted from the end.
  auto address = std::ssize(has_run_) - std::ssize(lines) +
                 std::ranges::count(lines, DiffKind::removed, &DiffLine::kind);
  const std::size_t count =
      lines.size() - std::ranges::count(lines, DiffKind::removed, &DiffLine::kind);
  std::size_t place = 0;
  std::vector<std::string> verdicts;
  if (explained != explanations_.end()) verdicts = verdicts_by_line(explained->second, count);
  for (const DiffLine& line : lines) {
    const std::ptrdiff_t own = line.kind == DiffKind::removed ? -1 : address++;
    const std::string verdict =
        line.kind == DiffKind::removed || verdicts.empty() ? "" : verdicts.at(place++);
    if (is_a_declaration(line) || (!has_run_.empty() && own < 0 && line.kind == DiffKind::same))
      continue;
    const Tone tone = line.kind == DiffKind::same      ? Tone::plain
                      : line.kind == DiffKind::removed ? Tone::removed
                                                       : Tone::added;
    const std::string shown = to_text(line);
    table.rows.push_back(
        {{shown.substr(0, 1), shown.substr(2), verdict}, tone, own >= 0 && !has_run_.at(own)});
  }
  lines_->show_inspection({"", {}, {}, {table}}, false);
}

void GenomeListing::note_explaining(const QString& state) {
  explain_->setText(explaining_ ? "Stop" : "Explain");
  note_->setText(state);
  note_->setVisible(!state.isEmpty());
}

void GenomeListing::start_or_stop_explaining() {
  if (explaining_) {
    explaining_.reset();
    return note_explaining("");
  }
  controller_.simulation().ask(this, [this, genome = descent_.back()](const Session& session) {
    return [this, genome,
            arena = scenario_starting_from(session.world(), session.scenario(),
                                           *session.loaded().kind)] {
      start_explaining(arena, genome);
    };
  });
}

void GenomeListing::start_explaining(const Scenario& arena, const Ancestor& genome) {
  const QString name = QString("genome %1").arg(genome.id);
  const auto end = [this](const QString& state) {
    explaining_.release()->deleteLater();  // It is the caller.
    note_explaining(state);
  };
  const auto progressed = [this, name](std::size_t done, std::size_t all) {
    note_explaining(QString("Explaining %1: %2 of %3 bouts.").arg(name).arg(done).arg(all));
  };
  const auto explained = [this, end, name, text = genome.text](const Explanation& explanation) {
    explanations_[text] = explanation;
    end(descent_.back().text == text ? "The worth of each line stands beside it." : "");
    present();
    Q_EMIT controller_.inform("The explanation of " + name + " is ready, under Portrait.");
  };
  const auto failed = [end](const QString& cause) { end(as_sentence(cause)); };
  explaining_ = std::make_unique<ExplanationThread>(
      controller_.kind(), arena, genome.text,
      ExplanationThread::Callbacks{progressed, explained, failed});
  note_explaining("Explaining " + name + ".");
}

}  // namespace biotope::viewer
