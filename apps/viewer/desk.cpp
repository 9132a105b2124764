#include "viewer/desk.hpp"

namespace biotope::viewer {

Desk::Desk(std::unique_ptr<Simulation> simulation)
    : simulation_(std::move(simulation)), status_(charter().first_status) {
  connect(simulation_.get(), &Simulation::changed, this, [this](const Status& status) {
    status_ = status;
    Q_EMIT changed();
  });
  connect(simulation_.get(), &Simulation::stopped, this, [this] { set_running(false); });
  send_pace();
}

void Desk::edit(std::vector<Edit> edits, const QString& label, bool continues,
                const std::string& topic) {
  simulation_->tell(
      [edits = std::move(edits), name = label.toStdString(), continues](Session& session) {
        for (const Edit& each : edits) session.edit(each, name, continues || &each != edits.data());
      },
      topic);
  Q_EMIT edit_sent();
}

void Desk::travel(Simulation::Task task, const std::string& topic) {
  set_running(false);
  simulation_->tell(std::move(task), topic);
}

void Desk::go_to(std::uint64_t step) {
  travel([step](Session& session) { session.go_to(step); }, "go to");
}

void Desk::send_pace() {
  simulation_->set_pace(is_running_, speed_, is_filming_);
  Q_EMIT pace_changed();
}

void Desk::set_running(bool is_running) {
  if (std::exchange(is_running_, is_running) != is_running) send_pace();
}

void Desk::set_speed(double steps_a_second) {
  if (std::exchange(speed_, steps_a_second) != steps_a_second) send_pace();
}

void Desk::set_filming(bool is_filming) {
  if (std::exchange(is_filming_, is_filming) != is_filming) send_pace();
}

void Desk::choose(std::vector<Thing> things) {
  if (things == sight_.chosen) return;
  sight_.chosen = std::move(things);
  follow(Follow::nothing);
}

void Desk::follow(Follow what) {
  sight_.follow = sight_.chosen.empty() ? Follow::nothing : what;
  simulation_->aim(sight_);
  Q_EMIT choice_changed();
}

void Desk::look_at(const SceneRequest& framing, bool is_hurried) {
  const Sight before = sight_;
  sight_.request.region = framing.region;
  sight_.request.orbit = framing.orbit;
  sight_.request.width = framing.width;
  sight_.request.height = framing.height;
  sight_.is_hurried = is_hurried;
  if (sight_ != before) simulation_->aim(sight_);
}

void Desk::cut_to_the_worlds_view() {
  sight_.request.orbit.reset();
  ++sight_.cuts;
  simulation_->aim(sight_);
}

void Desk::show_overlay(const std::string& overlay, bool is_shown) {
  std::erase(sight_.request.overlays, overlay);
  if (is_shown) sight_.request.overlays.push_back(overlay);
  simulation_->aim(sight_);
}

void Desk::colour_by(const std::string& colouring) {
  sight_.request.colouring = colouring;
  simulation_->aim(sight_);
}

void Desk::spotlight(std::uint64_t species) {
  sight_.request.spotlight = species;
  simulation_->aim(sight_);
}

}  // namespace biotope::viewer
