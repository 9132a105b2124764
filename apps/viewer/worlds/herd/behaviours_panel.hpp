#pragma once

#include "core/scenario/named_entries.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/worlds/herd/script_watcher.hpp"

class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace biotope::viewer {

class ParameterControl;
class ParameterForm;

/// Mixes the behaviours of a species, or of the chosen beast, and sets its body.
class BehavioursPanel final : public LivePanel {
 public:
  explicit BehavioursPanel(WorldController& controller);

  /// Throws `InputError` if the world has none.
  [[nodiscard]] std::string species() const;

 private:
  struct BehaviourMix;
  Question question() override;
  void present(const BehaviourMix& mix);
  void lay_out_weights(const Words& behaviours);
  void send(const std::string& key, const Value& value, bool continues);
  [[nodiscard]] std::uint64_t chosen_beast() const;

  QComboBox* species_;
  QCheckBox* is_for_one_;
  QVBoxLayout* sliders_;
  ParameterForm* body_ = nullptr;
  std::vector<ParameterControl*> weights_;
  bool follows_the_choice_ = false;
  ScriptWatcher scripts_;
};

}  // namespace biotope::viewer
