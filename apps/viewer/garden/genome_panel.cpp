#include "viewer/garden/genome_panel.hpp"

#include <QBoxLayout>
#include <QPushButton>

#include "viewer/code_editor.hpp"
#include "viewer/garden/hands.hpp"
#include "viewer/garden/toml_colours.hpp"
#include "viewer/genome_form.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {

GenomePanel::GenomePanel(Desk& desk) : desk_(desk) {
  auto* editor = new CodeEditor;
  colour_as_toml(*editor->document());
  const auto check = [&desk](const Attachment& genome) {
    return qt(desk.charter().kind->check_genome(genome));
  };
  form_ = new GenomeForm(desk, {"Genome", "centipede", editor, nullptr, check});
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 6, 4, 6);
  column->addWidget(form_, 1);
  column->addLayout(make_uses());
}

QLayout* GenomePanel::make_uses() {
  auto* plant = new QPushButton("Plant by hand");
  plant->setToolTip(tip("Takes up the Plant tool: then click on the ground."));
  connect(plant, &QPushButton::clicked, this, [this] { Q_EMIT desk_.take_tool("Plant"); });
  auto* rewrite = new QPushButton("Rewrite the chosen");
  rewrite->setToolTip(tip("Gives this genome to the living body of the part that is chosen."));
  rewrite->setEnabled(false);
  connect(&desk_, &Desk::choice_changed, rewrite,
          [this, rewrite] { rewrite->setEnabled(is_a_part_chosen()); });
  connect(rewrite, &QPushButton::clicked, this, &GenomePanel::rewrite_the_chosen);
  auto* row = new QHBoxLayout;
  row->addWidget(plant);
  row->addWidget(rewrite);
  return row;
}

bool GenomePanel::is_a_part_chosen() const {
  const std::vector<Thing>& chosen = desk_.sight().chosen;
  return chosen.size() == 1 && chosen.front().kind == part_kind;
}

void GenomePanel::rewrite_the_chosen() {
  Edit rewrite{"rewrite", {}, {}};
  rewrite.values.set("part", static_cast<std::int64_t>(desk_.sight().chosen.front().id));
  form_->attempt([&] {
    desk_.edit({form_->with_genome(rewrite, "nothing was rewritten")}, "Rewrite a genome");
  });
}

Edit GenomePanel::with_genome(Edit founders) const {
  return form_->with_genome(std::move(founders), "nothing was planted");
}

}  // namespace biotope::viewer
