// The window is a program of its own, so that the command line needs neither Qt nor its licence.
// 'biotope view' checks the arguments and then becomes this.
#include <QApplication>
#include <QCommandLineParser>
#include <iostream>
#include <optional>

#include "lab/world_kinds.hpp"
#include "viewer/process_setup.hpp"
#include "viewer/window/main_window.hpp"
#include "viewer/window/user_folders.hpp"

int main(int argc, char** argv) {
  std::optional<biotope::viewer::DisplayGuard> guard(std::in_place);
  const QApplication application(argc, argv);
  guard.reset();
  biotope::viewer::prepare_process();

  QCommandLineParser parser;
  parser.addOptions({{"seed", "", "N", "1"},
                     {"set", "", "KEY=VALUE"},
                     {"threads", "", "N", "0"},
                     {"backend", "", "NAME", "auto"},
                     {"target", "", "NAME"},
                     {"device", "", "N"},
                     {"work-group", "", "N", "0"}});
  parser.process(application);
  biotope::Engine engine{parser.value("backend").toStdString(), parser.value("threads").toInt(),
                         parser.value("target").toStdString()};
  if (parser.isSet("device")) engine.device = parser.value("device").toInt();
  engine.work_group = parser.value("work-group").toInt();
  std::vector<std::string> overrides;
  for (const QString& assignment : parser.values("set"))
    overrides.push_back(assignment.toStdString());

  biotope::viewer::MainWindow window(
      {biotope::world_kinds(), biotope::viewer::users_autosave_folder(), engine});
  window.show();
  window.open(parser.positionalArguments().value(0),
              {parser.value("seed").toULongLong(), overrides});
  biotope::viewer::leave_on_signals();
  const int status = QApplication::exec();
  if (window.controller() != nullptr && window.controller()->status().has_unsaved_work())
    std::cerr << "Stopped. 'biotope view' will offer to recover the unsaved work.\n";
  return status;
}
