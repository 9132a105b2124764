#include <QLineEdit>

#include "core/world/event_schedule.hpp"
#include "viewer/panels/common_panels.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

QString section_of(const Parameter& parameter) { return qt(parameter.key).section('.', 0, -2); }

class ParametersPanel final : public LivePanel {
 public:
  explicit ParametersPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(500)) {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText("Search by name or meaning");
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &ParametersPanel::narrow_to);

    auto* page = new QWidget;
    auto* sections = add_layout<QVBoxLayout>(page, {0, 0, 6, 6});
    add_sections(*sections, false);
    QLabel* warning =
        note_label("The keys below shape a world at its start. They take effect in a new one.");
    warning->setForegroundRole(QPalette::Link);
    sections->addSpacing(10);
    sections->addWidget(warning);
    add_sections(*sections, true);
    sections->addStretch();

    auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 6});
    column->addWidget(search);
    column->addWidget(scrolling(page), 1);
    column->addLayout(make_restart());
  }

 private:
  struct KeyGroup {
    QLabel* heading;
    ParameterForm* form;
    bool is_fixed;
  };

  void add_sections(QVBoxLayout& column, bool is_fixed) {
    QStringList names;
    std::map<QString, std::vector<Parameter>> members;
    for (const Parameter& parameter : controller_.kind().schema.parameters) {
      if (parameter.is_fixed != is_fixed) continue;
      if (!names.contains(section_of(parameter))) names << section_of(parameter);
      members[section_of(parameter)].push_back(parameter);
    }
    for (const QString& name : names) {
      const KeyGroup& section = sections_.emplace_back(KeyGroup{
          new QLabel(name), new ParameterForm(members[name], ControlStyle::explained), is_fixed});
      section.heading->setFont(bold(font(), 1.1));
      section.heading->setContentsMargins(0, 8, 0, 0);
      section.form->show_values(controller_.info().scenario.settings);
      column.addWidget(section.heading);
      column.addWidget(section.form);
      connect(section.form, &ParameterForm::edited, this, &ParametersPanel::change);
    }
  }

  QLayout* make_restart() {
    auto* seed = new QLineEdit(QString::number(controller_.info().seed));
    seed->setObjectName("seed");
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel("seed"));
    row->addWidget(seed, 1);
    add_button(row, "Start a new world",
               "From step 0 of this scenario, with this seed and the keys set here.", [this, seed] {
                 bool is_whole = false;
                 const std::uint64_t number = seed->text().trimmed().toULongLong(&is_whole);
                 Q_EMIT is_whole
                     ? controller_.restart(as_shown(), number)
                     : controller_.report_refusal("The seed must be a whole number, from 0 up.");
               });
    return row;
  }

  [[nodiscard]] Scenario as_shown() const {
    Scenario scenario = controller_.info().scenario;
    for (const KeyGroup& section : sections_) {
      for (const ParameterControl* control : section.form->controls())
        scenario.settings.set(control->parameter().key, control->value());
    }
    return scenario;
  }

  void change(const Parameter& parameter, const Value& value, bool continues) {
    if (parameter.is_fixed) return;
    drop_answer();
    const Edit edit{std::string(parameter_edit), Settings().set(parameter.key, value), {}};
    controller_.edit({edit}, "Set " + qt(parameter.key), continues, continues ? parameter.key : "");
  }

  void narrow_to(const QString& words) {
    for (const KeyGroup& section : sections_) {
      bool has_any = false;
      for (ParameterControl* control : section.form->controls()) {
        const Parameter& parameter = control->parameter();
        const QString text = qt(parameter.key + " " + parameter.meaning);
        const bool matches = std::ranges::all_of(words.split(' '), [&](const QString& word) {
          return text.contains(word, Qt::CaseInsensitive);
        });
        control->setVisible(matches);
        has_any |= matches;
      }
      section.heading->setVisible(has_any);
      section.form->setVisible(has_any);
    }
  }

  Question question() override {
    return [this](const Session& session) {
      const Settings* settings = session.world().settings();
      return [this, values = settings != nullptr ? *settings : Settings()] {
        for (const KeyGroup& section : sections_) {
          if (!section.is_fixed) section.form->show_values(values);
        }
      };
    };
  }

  std::vector<KeyGroup> sections_;
};

}  // namespace

LivePanel* make_parameters(WorldController& controller) { return new ParametersPanel(controller); }

}  // namespace biotope::viewer
