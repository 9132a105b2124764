#include "viewer/window/save_actions.hpp"

#include <QApplication>
#include <QScopedValueRollback>

#include "core/scenario/scenario_file.hpp"
#include "lab/exports/exports.hpp"
#include "lab/loading/saved_start.hpp"
#include "lab/sharing/shared_page.hpp"
#include "lab/video/ffmpeg.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/window/user_folders.hpp"

namespace biotope::viewer {

SaveActions::SaveActions(WorldController& controller, Canvas& canvas)
    : controller_(controller), canvas_(canvas) {
  connect(&controller.simulation().render_thread(), &RenderThread::film_ended, this,
          [this](const QString& path, int frames, const QString& fault) {
            controller_.set_filming(false);
            if (!fault.isEmpty()) {
              Q_EMIT controller_.report_error("The video failed, which does not harm the world: " +
                                              fault);
            } else if (frames == 0) {
              Q_EMIT controller_.inform("Nothing was filmed, since the world did not run.");
            } else {
              Q_EMIT controller_.inform(
                  QString("Saved %1 frames in %2").arg(with_commas(frames), path));
            }
          });
}

std::optional<QString> SaveActions::await(const SimulationThread::Task& task) {
  const QScopedValueRollback busy(is_busy_, true);
  QApplication::setOverrideCursor(Qt::BusyCursor);
  std::optional<QString> fault = controller_.simulation().await(task);
  QApplication::restoreOverrideCursor();
  return fault;
}

SessionStatus SaveActions::fresh_status() {
  SessionStatus status = controller_.status();
  await([&](Session& session) { status = SessionStatus::of(session); });
  return status;
}

bool SaveActions::save(bool asks_for_a_folder) {
  const SessionStatus status = fresh_status();
  QString folder = qt(status.home);
  if (asks_for_a_folder || folder.isEmpty()) {
    QString name = qt(status.name());
    if (status.now < status.end) name += QString("-at-%1").arg(status.now.step);
    folder = ask_for_new_path(&canvas_, "Save the run as a new folder", name);
    if (folder.isEmpty()) return false;
  }
  std::uint64_t step = 0;
  const std::optional<QString> fault = await([&](Session& session) {
    session.save(folder.toStdString());
    step = session.now().step;
  });
  if (fault) {
    show_error(&canvas_, "The run was not saved. It is still open here, and nothing is lost.",
               *fault);
    return false;
  }
  note_recent_run(folder);
  Q_EMIT controller_.inform(QString("Saved step %1 in %2").arg(with_commas(step), folder));
  return true;
}

bool SaveActions::may_leave() {
  const bool was_running = controller_.is_running();
  controller_.set_running(false);
  const auto stay = [&] {
    controller_.set_running(was_running);
    return false;
  };
  const SessionStatus status = fresh_status();
  if (!status.has_unsaved_work()) return true;
  QString unsaved;
  for (const SessionStatus::BranchSummary& branch : status.branches) {
    if (branch.is_unsaved || status.branches.size() == 1)
      unsaved +=
          QString("\n    %1, up to step %2").arg(qt(branch.name), with_commas(branch.last_step));
  }
  const int answer =
      show_message(&canvas_, QMessageBox::Question, "Save this work first?\n" + unsaved,
                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  if (answer == QMessageBox::Discard) return true;
  if (answer != QMessageBox::Save) return stay();
  for (;;) {
    const std::vector<SessionStatus::BranchSummary> branches = fresh_status().branches;
    const auto next = std::ranges::find_if(branches, &SessionStatus::BranchSummary::is_unsaved);
    if (next == branches.end()) return true;
    const std::optional<QString> fault =
        await([&](Session& session) { session.switch_to(next - branches.begin()); });
    if (fault) show_error(&canvas_, "A branch could not be opened to be saved.", *fault);
    if (fault || !save()) return stay();
  }
}

QString SaveActions::ask_for_path(const QString& title, const QString& extension) const {
  const SessionStatus& status = controller_.status();
  const QString name = qt(status.name()) + "-step-" + QString::number(status.now.step);
  return ask_for_new_path(&canvas_, title, name, extension);
}

void SaveActions::write(const QString& path,
                        const std::function<void(Session&, const std::string&)>& work) {
  if (path.isEmpty()) return;
  const std::optional<QString> fault =
      await([&](Session& session) { work(session, path.toStdString()); });
  if (fault) {
    show_error(&canvas_, "The file was not written.", *fault);
  } else {
    Q_EMIT controller_.inform("Saved " + path);
  }
}

void SaveActions::save_snapshot() {
  write(ask_for_path("Save this moment as one file", qt(snapshot_extension)),
        [](const Session& session, const std::string& path) {
          if (std::filesystem::path(path).parent_path().filename() == "snapshots")
            refuse_to_overwrite_a_run(path);
          write_snapshot(path, session.loaded().identity, session.world(), session.now().edits);
        });
}

void SaveActions::save_scenario() {
  write(ask_for_path("Save as a scenario that starts from here", ".toml"),
        [](const Session& session, const std::string& path) {
          refuse_to_overwrite_a_run(path);
          const WorldKind& kind = *session.loaded().kind;
          const Scenario scenario =
              scenario_starting_from(session.world(), session.scenario(), kind);
          write_atomically(path, print_scenario(scenario, kind.schema));
        });
}

void SaveActions::share_page() {
  write(ask_for_path("Share as a web page that goes on from here", ".html"),
        [](Session& session, const std::string& path) { share(session, path); });
}

void SaveActions::save_picture() {
  // Taken before the dialog, so that it shows the moment that was meant.
  const SceneRequest request = canvas_.full_request();
  const std::shared_ptr<const FramedScene> shown = canvas_.frame().framed;
  Scene scene;
  if (controller_.status().is_previewing && shown) {
    scene = shown->scene;
  } else {
    await([&](Session& session) { scene = session.world().scene(request); });
    // A camera that glides lags behind the world's own choice of view.
    if (scene.scene_3d && shown && shown->scene.scene_3d)
      scene.scene_3d->orbit = shown->scene.scene_3d->orbit;
  }
  write(ask_for_path("Save a screenshot", ".png"), [&](const Session&, const std::string& path) {
    refuse_to_overwrite_a_run(path);
    biotope::save_picture(scene, path);
  });
}

void SaveActions::set_filming(bool is_filming) {
  RenderThread& render_thread = controller_.simulation().render_thread();
  if (!is_filming) {
    controller_.set_filming(false);
    render_thread.end_film();
    return;
  }
  try {
    const std::string program = Ffmpeg::find();
    const QString path = ask_for_path("Film what is in view", ".mp4");
    if (path.isEmpty()) return;
    refuse_to_overwrite_a_run(path.toStdString());
    render_thread.begin_film(program, path);
    controller_.set_filming(true);
    controller_.set_running(true);
  } catch (const std::runtime_error& fault) {
    show_error(&canvas_, "Filming cannot begin.", fault.what());
  }
}

}  // namespace biotope::viewer
