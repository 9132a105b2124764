#include "viewer/herd/behaviours_panel.hpp"

#include <fmt/core.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

#include "herd/herd.hpp"
#include "herd/range.hpp"
#include "viewer/control.hpp"
#include "viewer/places.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

std::vector<Parameter> body_keys(const Schema& schema) {
  std::vector<Parameter> keys =
      std::ranges::find(schema.lists, "species", &ListSchema::key)->fields;
  std::erase_if(keys, [](const Parameter& it) {
    return it.key != "speed" && it.key != "turn" && it.key != "sight" && it.key != "frame";
  });
  return keys;
}

}  // namespace

struct BehavioursPanel::Mix {
  Words species;
  std::size_t shown = 0;
  Words behaviours;
  herd::Traits traits;
  std::vector<herd::Urge> urges;
};

BehavioursPanel::BehavioursPanel(Desk& desk)
    : LivePanel(desk, std::chrono::milliseconds(500)),
      species_(new QComboBox),
      is_for_one_(new QCheckBox("Only the chosen beast")),
      sliders_(new QVBoxLayout),
      scripts_(desk) {
  keep_up_unseen();
  species_->setObjectName("breed");
  species_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  is_for_one_->setEnabled(false);
  const auto ask_again = [this] {
    drop_answer();
    refresh();
  };
  connect(species_, &QComboBox::activated, this, [this, ask_again] {
    is_for_one_->setChecked(false);
    ask_again();
  });
  connect(is_for_one_, &QCheckBox::clicked, this, ask_again);
  connect(&desk, &Desk::choice_changed, this, [this, ask_again] {
    is_for_one_->setEnabled(chosen_beast() != 0);
    if (chosen_beast() == 0) is_for_one_->setChecked(false);
    follows_the_choice_ = true;
    ask_again();
  });

  body_ = new Form(body_keys(desk.charter().kind->schema), Control::Shape::explained);
  connect(body_, &Form::edited, this,
          [this](const Parameter& parameter, const Value& value, bool continues) {
            send(parameter.key, value, continues);
          });
  auto* load = new QPushButton("Load a script…");
  load->setToolTip(tip("It becomes a behaviour, and is loaded again whenever you save it."));
  connect(load, &QPushButton::clicked, this, [this] {
    const QString path = ask_for_file(this, "Load a behaviour", "Lua (*.lua)");
    if (!path.isEmpty()) scripts_.add(path);
  });

  auto* content = new QWidget;
  auto* forms = new QVBoxLayout(content);
  forms->addLayout(sliders_);
  forms->addWidget(load);
  forms->addWidget(body_);
  forms->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 6, 4, 6);
  column->addWidget(species_);
  column->addWidget(is_for_one_);
  column->addWidget(scrolling(content), 1);
}

std::string BehavioursPanel::species() const {
  if (species_->count() == 0) throw InputError("this world has no [[species]].");
  return species_->currentText().toStdString();
}

std::uint64_t BehavioursPanel::chosen_beast() const {
  const std::vector<Thing>& chosen = desk_.sight().chosen;
  return chosen.size() == 1 && chosen[0].kind == "beast" ? chosen[0].id : 0;
}

Simulation::Question BehavioursPanel::question() {
  const bool is_for_one = is_for_one_->isChecked();
  return [this, is_for_one, shown = std::max(0, species_->currentIndex()),
          id = is_for_one || follows_the_choice_ ? chosen_beast() : 0](const Session& session) {
    const herd::Range& range = herd::range_of(session.world());
    const herd::Beast* beast = range.find(id);
    Mix mix{names_of(range.breeds),
            beast != nullptr ? beast->looks.species : shown + 0U,
            names_of(range.repertoire),
            {},
            {}};
    const auto take = [&](const auto& it) {
      mix.traits = it.traits;
      mix.urges = it.urges;
    };
    if (mix.shown < range.breeds.size()) take(range.breeds[mix.shown]);
    if (is_for_one && beast != nullptr) take(*beast);
    return [this, mix] { present(mix); };
  };
}

void BehavioursPanel::lay_out_weights(const Words& behaviours) {
  const auto name_of = [](const Control* it) { return it->parameter().key; };
  if (std::ranges::equal(weights_, behaviours, {}, name_of)) return;
  qDeleteAll(weights_);
  weights_.clear();
  for (const std::string& name : behaviours) {
    auto* slider = new Control(
        Parameter::number(name, 2, 0, herd::heaviest_weight, "", "Its weight; 0 leaves it out."),
        Control::Shape::compact);
    connect(slider, &Control::edited, this, [this](const Value& /*value*/, bool continues) {
      std::string text;
      for (const Control* it : weights_)
        text += fmt::format("{} {}, ", it->parameter().key, std::get<double>(it->value()));
      send("behaviours", text, continues);
    });
    sliders_->addWidget(weights_.emplace_back(slider));
  }
}

void BehavioursPanel::present(const Mix& mix) {
  follows_the_choice_ = false;
  if (species_->count() != std::ssize(mix.species)) {
    species_->clear();
    for (const std::string& name : mix.species) species_->addItem(qt(name));
  }
  species_->setCurrentIndex(static_cast<int>(mix.shown));
  lay_out_weights(mix.behaviours);
  for (std::size_t habit = 0; habit < weights_.size(); ++habit) {
    const auto urge = std::ranges::find(mix.urges, habit, &herd::Urge::habit);
    weights_[habit]->show_value(urge == mix.urges.end() ? 0.0 : urge->weight);
  }
  body_->show_values(Settings()
                         .set("speed", mix.traits.speed)
                         .set("turn", mix.traits.turn)
                         .set("sight", mix.traits.sight)
                         .set("frame", mix.traits.frame));
}

void BehavioursPanel::send(const std::string& key, const Value& value, bool continues) {
  if (species_->count() == 0) return;
  Edit edit{"change.species", {}, {}};
  edit.values.set("name", species()).set(key, value);
  if (is_for_one_->isChecked()) edit.values.set("beast", static_cast<std::int64_t>(chosen_beast()));
  drop_answer();
  desk_.edit({edit}, "Change " + qt(species()), continues, species() + key);
}

}  // namespace biotope::viewer
