#include "viewer/world_controller.hpp"

namespace biotope::viewer {

WorldController::WorldController(std::unique_ptr<SimulationThread> simulation)
    : simulation_(std::move(simulation)), status_(info().first_status) {
  connect(simulation_.get(), &SimulationThread::changed, this, [this](const SessionStatus& status) {
    status_ = status;
    Q_EMIT changed();
  });
  connect(simulation_.get(), &SimulationThread::stopped, this, [this] { set_running(false); });
  connect(simulation_.get(), &SimulationThread::slowed_down, this,
          [this](const ChronicleEntry& first) {
            set_hurrying(false);
            Q_EMIT slowed_down(first);
          });
  send_pace();
}

void WorldController::edit(std::vector<Edit> edits, const QString& label, bool continues,
                           const std::string& topic) {
  simulation_->post(
      [edits = std::move(edits), name = label.toStdString(), continues](Session& session) {
        for (const Edit& each : edits) session.edit(each, name, continues || &each != edits.data());
      },
      topic);
  Q_EMIT edit_sent();
}

void WorldController::seek(SimulationThread::Task task, const std::string& topic) {
  set_running(false);
  simulation_->post(std::move(task), topic);
  Q_EMIT seek_sent();
}

void WorldController::go_to(std::uint64_t step) {
  seek([step](Session& session) { session.go_to(step); }, "go to");
}

void WorldController::look_at(const ChronicleEntry& entry) {
  const Specimen& specimen = entry.specimen;
  if (specimen.island != 0 && specimen.island != status_.island) {
    Q_EMIT inform(
        QString("That was on island %1, which is not the one that is shown.").arg(specimen.island));
  } else if (specimen.creature.id != 0) {
    choose({specimen.creature}, true);
    follow(Follow::chosen);
  }
  if (specimen.genome != 0) show_portrait({specimen.genome, entry.species});
}

void WorldController::go_to(const ChronicleEntry& entry) {
  go_to(entry.seen_step);
  Q_EMIT inform(QString::fromStdString(entry.text));
  Q_EMIT went_to(entry);
  look_at(entry);
}

void WorldController::show_portrait(const GenomeChoice& choice) {
  if (!kind().portray) return;
  Q_EMIT genome_chosen(choice);
  Q_EMIT show_panel("Portrait");
}

void WorldController::send_pace() {
  simulation_->set_pace(is_running_, speed_, is_filming_, is_hurrying_);
  Q_EMIT pace_changed();
}

void WorldController::set_hurrying(bool is_hurrying) {
  if (std::exchange(is_hurrying_, is_hurrying) != is_hurrying) send_pace();
}

void WorldController::set_running(bool is_running) {
  if (std::exchange(is_running_, is_running) != is_running) send_pace();
}

void WorldController::set_speed(double steps_a_second) {
  if (std::exchange(speed_, steps_a_second) != steps_a_second) send_pace();
}

void WorldController::set_filming(bool is_filming) {
  if (std::exchange(is_filming_, is_filming) != is_filming) send_pace();
}

void WorldController::choose(std::vector<ObjectId> objects, bool is_whole) {
  if (objects == view_state_.chosen && is_whole == view_state_.is_whole) return;
  view_state_.chosen = std::move(objects);
  view_state_.is_whole = is_whole;
  follow(Follow::nothing);
}

void WorldController::choose_by_click(const std::optional<ObjectId>& clicked,
                                      const std::vector<ObjectId>& marked) {
  if (!clicked) return choose({});
  Q_EMIT clicked_a_thing();
  const bool is_second_click =
      view_state_.is_whole && marked.size() > 1 && std::ranges::count(marked, *clicked) > 0;
  const Follow followed = view_state_.follow;
  choose({*clicked}, !is_second_click);
  if (is_second_click && followed == Follow::chosen) follow(followed);
}

void WorldController::follow(Follow what) {
  view_state_.follow = view_state_.chosen.empty() ? Follow::nothing : what;
  simulation_->set_view_state(view_state_);
  Q_EMIT choice_changed();
}

void WorldController::set_framing(const SceneRequest& framing, bool is_low_quality) {
  const ViewState before = view_state_;
  view_state_.request.region = framing.region;
  view_state_.request.orbit = framing.orbit;
  view_state_.request.width = framing.width;
  view_state_.request.height = framing.height;
  view_state_.is_low_quality = is_low_quality;
  if (view_state_ != before) simulation_->set_view_state(view_state_);
}

void WorldController::reset_orbit() {
  view_state_.request.orbit.reset();
  ++view_state_.orbit_resets;
  simulation_->set_view_state(view_state_);
}

void WorldController::show_overlay(const std::string& overlay, bool is_shown) {
  std::erase(view_state_.request.overlays, overlay);
  if (is_shown) view_state_.request.overlays.push_back(overlay);
  simulation_->set_view_state(view_state_);
}

void WorldController::colour_by(const std::string& colouring) {
  view_state_.request.colouring = colouring;
  simulation_->set_view_state(view_state_);
}

void WorldController::spotlight(std::uint64_t species) {
  view_state_.request.spotlight = species;
  simulation_->set_view_state(view_state_);
}

}  // namespace biotope::viewer
