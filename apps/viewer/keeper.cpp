#include "viewer/keeper.hpp"

#include <QApplication>
#include <QMessageBox>
#include <QScopedValueRollback>

#include "core/scenario_file.hpp"
#include "lab/exports.hpp"
#include "lab/ffmpeg.hpp"
#include "lab/saved_start.hpp"
#include "lab/stepping.hpp"
#include "viewer/places.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

int ask(QWidget* parent, QMessageBox::Icon sign, const QString& words,
        QMessageBox::StandardButtons buttons) {
  QMessageBox box(sign, "Biotope", words, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  return box.exec();
}

}  // namespace

void show_fault(QWidget* parent, const QString& what_failed, const QString& cause) {
  ask(parent, QMessageBox::Warning, what_failed + "\n\n" + as_sentence(cause), QMessageBox::Ok);
}

Keeper::Keeper(Desk& desk, Canvas& canvas) : desk_(desk), canvas_(canvas) {
  connect(&desk.simulation().darkroom(), &Darkroom::film_ended, this,
          [this](const QString& path, int frames, const QString& fault) {
            desk_.set_filming(false);
            if (!fault.isEmpty()) {
              Q_EMIT desk_.complain("The video failed, which does not harm the world: " + fault);
            } else if (frames == 0) {
              Q_EMIT desk_.say("Nothing was filmed, since the world did not run.");
            } else {
              Q_EMIT desk_.say(QString("Saved %1 frames in %2").arg(grouped(frames), path));
            }
          });
}

std::optional<QString> Keeper::await(const Simulation::Task& task) {
  const QScopedValueRollback busy(is_busy_, true);
  QApplication::setOverrideCursor(Qt::BusyCursor);
  std::optional<QString> fault = desk_.simulation().await(task);
  QApplication::restoreOverrideCursor();
  return fault;
}

Status Keeper::fresh_status() {
  Status status = desk_.status();
  await([&](Session& session) { status = Status::of(session); });
  return status;
}

bool Keeper::save(bool asks_for_a_folder) {
  const Status status = fresh_status();
  QString folder = qt(status.home);
  if (asks_for_a_folder || folder.isEmpty()) {
    QString name = qt(status.name());
    if (status.now < status.end && status.redo.empty())
      name += QString("-at-%1").arg(status.now.step);
    folder = ask_for_new_path(&canvas_, "Save the run as a new folder", name);
    if (folder.isEmpty()) return false;
  }
  std::uint64_t step = 0;
  const std::optional<QString> fault = await([&](Session& session) {
    session.save(folder.toStdString());
    step = session.now().step;
  });
  if (fault) {
    show_fault(&canvas_, "The run was not saved. It is still open here, and nothing is lost.",
               *fault);
    return false;
  }
  note_recent_run(folder);
  Q_EMIT desk_.say(QString("Saved step %1 in %2").arg(grouped(step), folder));
  return true;
}

bool Keeper::may_leave() {
  const bool was_running = desk_.is_running();
  desk_.set_running(false);
  const auto stay = [&] {
    desk_.set_running(was_running);
    return false;
  };
  const Status status = fresh_status();
  if (!status.has_unsaved_work()) return true;
  QString unsaved;
  for (const Status::Branch& branch : status.branches) {
    if (branch.is_unsaved || status.branches.size() == 1)
      unsaved += QString("\n    %1, up to step %2").arg(qt(branch.name), grouped(branch.last_step));
  }
  const int answer = ask(&canvas_, QMessageBox::Question, "Save this work first?\n" + unsaved,
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  if (answer == QMessageBox::Discard) return true;
  if (answer != QMessageBox::Save || (!status.redo.empty() && !save())) return stay();
  for (;;) {
    const std::vector<Status::Branch> branches = fresh_status().branches;
    const auto next = std::ranges::find_if(branches, &Status::Branch::is_unsaved);
    if (next == branches.end()) return true;
    const std::optional<QString> fault =
        await([&](Session& session) { session.switch_to(next - branches.begin()); });
    if (fault) show_fault(&canvas_, "A branch could not be opened to be saved.", *fault);
    if (fault || !save()) return stay();
  }
}

QString Keeper::ask_for_path(const QString& title, const QString& extension) const {
  const Status& status = desk_.status();
  const QString name = qt(status.name()) + "-step-" + QString::number(status.now.step);
  return ask_for_new_path(&canvas_, title, name, extension);
}

void Keeper::write(const QString& path,
                   const std::function<void(const Session&, const std::string&)>& work) {
  if (path.isEmpty()) return;
  const std::optional<QString> fault =
      await([&](Session& session) { work(session, path.toStdString()); });
  if (fault) {
    show_fault(&canvas_, "The file was not written.", *fault);
  } else {
    Q_EMIT desk_.say("Saved " + path);
  }
}

void Keeper::save_snapshot() {
  write(ask_for_path("Save this moment as one file", qt(snapshot_extension)),
        [](const Session& session, const std::string& path) {
          if (std::filesystem::path(path).parent_path().filename() == "snapshots")
            refuse_to_overwrite_a_run(path);
          write_snapshot(path, session.loaded().identity, session.world(), session.now().edits);
        });
}

void Keeper::save_scenario() {
  write(ask_for_path("Save as a scenario that starts from here", ".toml"),
        [](const Session& session, const std::string& path) {
          refuse_to_overwrite_a_run(path);
          const WorldKind& kind = *session.loaded().kind;
          const Scenario scenario =
              scenario_starting_from(session.world(), session.scenario(), kind);
          write_atomically(path, print_scenario(scenario, kind.schema));
        });
}

void Keeper::save_picture() {
  // Taken before the dialog, so that it shows the moment that was meant.
  const SceneRequest request = canvas_.full_request();
  const std::shared_ptr<const Shot> shown = canvas_.frame().shot;
  Scene scene;
  if (desk_.status().is_previewing && shown) {
    scene = shown->scene;
  } else {
    await([&](Session& session) { scene = session.world().scene(request); });
    // A camera that glides lags behind the world's own choice of view.
    if (scene.diorama && shown && shown->scene.diorama)
      scene.diorama->orbit = shown->scene.diorama->orbit;
  }
  write(ask_for_path("Save a screenshot", ".png"), [&](const Session&, const std::string& path) {
    refuse_to_overwrite_a_run(path);
    biotope::save_picture(scene, path);
  });
}

void Keeper::set_filming(bool is_filming) {
  Darkroom& darkroom = desk_.simulation().darkroom();
  if (!is_filming) {
    desk_.set_filming(false);
    darkroom.end_film();
    return;
  }
  try {
    const std::string program = Ffmpeg::find();
    const QString path = ask_for_path("Film what is in view", ".mp4");
    if (path.isEmpty()) return;
    refuse_to_overwrite_a_run(path.toStdString());
    darkroom.begin_film(program, path);
    desk_.set_filming(true);
    desk_.set_running(true);
  } catch (const std::runtime_error& fault) {
    show_fault(&canvas_, "Filming cannot begin.", fault.what());
  }
}

}  // namespace biotope::viewer
