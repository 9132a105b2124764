#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

#include "core/schedule.hpp"
#include "viewer/control.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

QString section_of(const Parameter& parameter) { return qt(parameter.key).section('.', 0, -2); }

class Parameters final : public LivePanel {
 public:
  explicit Parameters(Desk& desk) : LivePanel(desk, std::chrono::milliseconds(500)) {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText("Search by name or meaning");
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &Parameters::narrow_to);

    auto* page = new QWidget;
    auto* sections = new QVBoxLayout(page);
    sections->setContentsMargins(0, 0, 6, 6);
    add_sections(*sections, false);
    QLabel* warning =
        note("The keys below shape a world at its start. They take effect in a new one.");
    warning->setForegroundRole(QPalette::Link);
    sections->addSpacing(10);
    sections->addWidget(warning);
    add_sections(*sections, true);
    sections->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 4, 6);
    column->addWidget(search);
    column->addWidget(scrolling(page), 1);
    column->addLayout(make_restart());
  }

 private:
  struct Section {
    QLabel* heading;
    Form* form;
    bool is_fixed;
  };

  void add_sections(QVBoxLayout& column, bool is_fixed) {
    QStringList names;
    std::map<QString, std::vector<Parameter>> members;
    for (const Parameter& parameter : desk_.charter().kind->schema.parameters) {
      if (parameter.is_fixed != is_fixed) continue;
      if (!names.contains(section_of(parameter))) names << section_of(parameter);
      members[section_of(parameter)].push_back(parameter);
    }
    for (const QString& name : names) {
      const Section& section = sections_.emplace_back(
          Section{new QLabel(name), new Form(members[name], Control::Shape::explained), is_fixed});
      section.heading->setFont(bold(font(), 1.1));
      section.heading->setContentsMargins(0, 8, 0, 0);
      section.form->show_values(desk_.charter().scenario.settings);
      column.addWidget(section.heading);
      column.addWidget(section.form);
      connect(section.form, &Form::edited, this, &Parameters::change);
    }
  }

  QLayout* make_restart() {
    auto* seed = new QLineEdit(QString::number(desk_.charter().seed));
    seed->setObjectName("seed");
    auto* start = new QPushButton("Start a new world");
    start->setToolTip(tip("From step 0 of this scenario, with this seed and the keys set here."));
    connect(start, &QPushButton::clicked, this, [this, seed] {
      bool is_whole = false;
      const std::uint64_t number = seed->text().trimmed().toULongLong(&is_whole);
      Q_EMIT is_whole ? desk_.restart(as_shown(), number)
                      : desk_.refuse("The seed must be a whole number, from 0 up.");
    });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel("seed"));
    row->addWidget(seed, 1);
    row->addWidget(start);
    return row;
  }

  [[nodiscard]] Scenario as_shown() const {
    Scenario scenario = desk_.charter().scenario;
    for (const Section& section : sections_) {
      for (const Control* control : section.form->controls())
        scenario.settings.set(control->parameter().key, control->value());
    }
    return scenario;
  }

  void change(const Parameter& parameter, const Value& value, bool continues) {
    if (parameter.is_fixed) return;
    drop_answer();
    Edit edit{std::string(parameter_edit), {}, {}};
    edit.values.set(parameter.key, value);
    desk_.edit({edit}, "Set " + qt(parameter.key), continues, continues ? parameter.key : "");
  }

  void narrow_to(const QString& words) {
    for (const Section& section : sections_) {
      bool has_any = false;
      for (Control* control : section.form->controls()) {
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

  Simulation::Question question() override {
    return [this](const Session& session) {
      const Settings* settings = session.world().settings();
      return [this, values = settings != nullptr ? *settings : Settings()] {
        for (const Section& section : sections_) {
          if (!section.is_fixed) section.form->show_values(values);
        }
      };
    };
  }

  std::vector<Section> sections_;
};

}  // namespace

LivePanel* make_parameters(Desk& desk) { return new Parameters(desk); }

}  // namespace biotope::viewer
