#include "core/text/strings.hpp"
#include "lab/portraits/cards.hpp"
#include "lab/watching/species_list.hpp"
#include "viewer/library/creature_library.hpp"
#include "viewer/panels/common_panels.hpp"
#include "viewer/panels/genome_listing.hpp"
#include "viewer/widgets/inspection_view.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/widgets/wiring_diagram.hpp"

namespace biotope::viewer {
namespace {

/// All that the world and its log know of a genome.
struct GenomeRecord {
  Descent descent;
  Scenario home;
  std::optional<ListedSpecies> species{};
};

GenomeRecord record_of(const GenomeChoice& choice, const Session& session,
                       const Scenario& scenario) {
  GenomeRecord record{descent_of(choice.genome, session.world(), &session.branch().log()),
                      home_of(session.world(), scenario)};
  for (const ListedSpecies& species :
       list_species(session.world(), session.branch().species(), SIZE_MAX)) {
    if (species.summary.name == choice.species) record.species = species;
  }
  return record;
}

InspectionTable species_table(const ListedSpecies& listed, const ChronicleTerms& terms,
                              std::uint64_t now) {
  const SpeciesSummary& species = listed.summary;
  InspectionTable table{"Its species, at step " + grouped(now), {}, {}};
  if (species.origin_step)
    table.rows.push_back({{species.was_released() ? "released" : "arose",
                           "at step " + grouped(*species.origin_step)}});
  table.rows.push_back(
      listed.extinct_step
          ? InspectionTable::TableRow{{"fate", listed.remark()}}
          : InspectionTable::TableRow{{"living", counted(species.living, terms.member)}});
  if (!species.diet.empty()) table.rows.push_back({{"most of it eats", species.diet}});
  if (!species.victims.empty()) table.rows.push_back({{"has lately killed", species.victims}});
  return table;
}

InspectionTable origins_table(const std::vector<TraitOrigin>& origins, const Descent& descent,
                              const ChronicleTerms& terms) {
  using Tone = InspectionTable::Tone;
  InspectionTable table{"Mutations that made it what it is", {}, {}};
  for (const TraitOrigin& origin : origins) {
    table.rows.push_back({{headline_of(origin, terms) + ", by:"}});
    for (const DiffLine& line : origin.changes)
      table.rows.push_back(
          {{"    " + to_text(line)}, line.kind == DiffKind::removed ? Tone::removed : Tone::added});
  }
  if (origins.empty()) {
    table.rows.push_back({{descent.size() == 1 ? "None: it was released as it is."
                                               : "None: it has its founder's habits."},
                          Tone::idle});
  }
  return table;
}

class PortraitPanel final : public LivePanel {
 public:
  explicit PortraitPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(200)),
        listing_(new GenomeListing(controller)) {
    ask_about_the_past();
    title_->setFont(bold(font(), 1.15));
    title_->setObjectName("portrait title");
    description_->setObjectName("description");
    picture_->setObjectName("portrait picture");
    history_->setObjectName("history");
    for (QLabel* label : {title_, description_}) label->setForegroundRole(QPalette::WindowText);
    picture_->setFixedSize(QSize(8, 8) * fontMetrics().height());
    picture_->setScaledContents(true);

    auto* words = new QVBoxLayout;
    words->addWidget(descent_note_);
    words->addWidget(description_);
    words->addStretch();
    auto* buttons = new QHBoxLayout;
    words->addLayout(buttons);
    add_button(buttons, "Edit genome", "Opens it in the editor.",
               [this] { open_genome(controller_, choice_.genome); });
    add_button(buttons, "Save card…", "A picture that holds the genome, to hand to a friend.",
               [this] { save_card(); });
    auto* top = new QHBoxLayout;
    top->addWidget(picture_, 0, Qt::AlignTop);
    top->addLayout(words, 1);
    auto* page = add_layout<QVBoxLayout>(page_, {0, 0, 2, 0});
    page->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{history_, wiring_, listing_})
      page->addWidget(part);
    page->addStretch(1);
    auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 0});
    column->addWidget(title_);
    column->addWidget(hint_);
    auto* holder = new QWidget;
    add_layout<QVBoxLayout>(holder)->addWidget(page_);
    column->addWidget(scrolling(holder), 1);
    say("Click a species, a creature or an entry of the chronicle to see its portrait.");

    connect(&controller, &WorldController::genome_chosen, this, [this](const GenomeChoice& choice) {
      if (std::exchange(choice_, choice) == choice) return;
      is_outdated_ = true;
      refresh();
    });
  }

 private:
  void say(const QString& hint) {
    hint_->setText(hint);
    hint_->setVisible(!hint.isEmpty());
    page_->setVisible(hint.isEmpty());
  }

  Question question() override {
    if (!std::exchange(is_outdated_, false)) return [](const Session&) { return [] {}; };
    return [this, choice = choice_,
            scenario = &controller_.info().scenario](const Session& session) -> Reply {
      // On the way to an entry of the chronicle, its species may not have arisen yet.
      if (session.goal()) {
        return [this] {
          is_outdated_ = true;
          title_->clear();
          say("The world is on its way to that moment…");
        };
      }
      return
          [this, choice, record = record_of(choice, session, *scenario), now = session.now().step] {
            if (choice == choice_) grow(record, now);
          };
    };
  }

  void grow(const GenomeRecord& record, std::uint64_t now) {
    title_->setText(record.species ? qt(record.species->summary.label())
                                   : QString("Genome %1").arg(choice_.genome));
    if (record.descent.empty())
      return say("That genome died out before it became common, and was not kept.");
    say("Growing it…");
    const PortraitRequest request = {qRound(picture_->width() * std::max(2.0, devicePixelRatioF())),
                                     record.species ? record.species->summary.colour : Colour()};
    const auto tracer = std::make_shared<TraitTracer>(controller_.kind(), record.home);
    const auto failed = [this](const QString& cause) { say(as_sentence(cause)); };
    controller_.portraits().ask(
        this, "portrait",
        [=, this, choice = choice_](const PortraitThread::Draw& draw) {
          const Portrait portrait = tracer->portrait_of(record.descent.back(), request);
          return [=, this, image = draw(portrait.scene)] {
            if (choice == choice_) present(record, now, portrait, image);
          };
        },
        failed);
    if (terms().traits.empty()) return;
    controller_.portraits().ask(
        this, "origins",
        [=, this, choice = choice_, terms = terms()](const PortraitThread::Draw&) {
          return [this, choice,
                  table = origins_table(tracer->origins_in(record.descent, terms), record.descent,
                                        terms)] {
            if (choice != choice_) return;
            Inspection history = history_->inspection();
            history.tables.push_back(table);
            history_->show_inspection(history, false);
          };
        },
        failed);
  }

  void present(const GenomeRecord& record, std::uint64_t now, const Portrait& portrait,
               const QImage& image) {
    say("");
    shown_ = record;
    picture_->setPixmap(QPixmap::fromImage(image));
    picture_->setVisible(!image.isNull());
    description_->setText(qt(portrait.description));
    const Descent& descent = record.descent;
    descent_note_->setText(qt(fmt::format(
        "Genome {}, {}, grown alone:", descent.back().id,
        descent.size() == 1 ? "a founder"
                            : counted(descent.size() - 1, "mutation") + " from its founder")));
    Inspection history;
    if (record.species) history.tables.push_back(species_table(*record.species, terms(), now));
    history_->show_inspection(history, false);
    wiring_->show_wires(portrait.wires);
    listing_->show_genome(descent, portrait.has_run);
  }

  void save_card() {
    const SessionInfo& run = controller_.info();
    const Ancestor& genome = shown_.descent.back();
    const SpeciesSummary species = shown_.species.value_or(ListedSpecies()).summary;
    save_card_as(
        controller_, this,
        {run.kind->name, genome.text, species.nickname.empty() ? species.name : species.nickname,
         "", origin_in(run.scenario.name, run.seed, genome.origin_step)},
        shown_.home, species.colour);
  }

  [[nodiscard]] const ChronicleTerms& terms() const { return controller_.info().terms; }

  QLabel* title_ = note_label();
  QLabel* hint_ = note_label();
  QWidget* page_ = new QWidget;
  QLabel* picture_ = new QLabel;
  QLabel* description_ = note_label();
  QLabel* descent_note_ = note_label();
  InspectionView* history_ = new InspectionView;
  WiringDiagram* wiring_ = new WiringDiagram;
  GenomeListing* listing_;
  GenomeChoice choice_;
  GenomeRecord shown_;
  bool is_outdated_ = false;
};

}  // namespace

LivePanel* make_portrait_panel(WorldController& controller) {
  return new PortraitPanel(controller);
}

}  // namespace biotope::viewer
