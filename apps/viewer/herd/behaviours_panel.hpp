#pragma once

#include "core/names.hpp"
#include "viewer/herd/script_watch.hpp"
#include "viewer/panels/live_panel.hpp"

class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace biotope::viewer {

class Control;
class Form;

/// Mixes the behaviours of a species, or of the chosen beast, and sets its body.
class BehavioursPanel final : public LivePanel {
 public:
  explicit BehavioursPanel(Desk& desk);

  /// Throws `InputError` if the world has none.
  [[nodiscard]] std::string species() const;

 private:
  struct Mix;
  Simulation::Question question() override;
  void present(const Mix& mix);
  void lay_out_weights(const Words& behaviours);
  void send(const std::string& key, const Value& value, bool continues);
  [[nodiscard]] std::uint64_t chosen_beast() const;

  QComboBox* species_;
  QCheckBox* is_for_one_;
  QVBoxLayout* sliders_;
  Form* body_ = nullptr;
  std::vector<Control*> weights_;
  bool follows_the_choice_ = false;
  ScriptWatch scripts_;
};

}  // namespace biotope::viewer
