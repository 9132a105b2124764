#pragma once

#include <QWidget>

#include "core/parameters/parameters.hpp"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSlider;

namespace biotope::viewer {

enum class ControlStyle {
  explained,  ///< With its meaning beneath it.
  compact     ///< In one line, with its meaning as a tool tip.
};

/// Sets one parameter, and checks it as a scenario's key is checked.
class ParameterControl : public QWidget {
  Q_OBJECT

 public:
  /// Its object name is the parameter's key.
  ParameterControl(Parameter parameter, ControlStyle control_style);

  [[nodiscard]] const Parameter& parameter() const { return parameter_; }
  [[nodiscard]] const Value& value() const { return value_; }
  /// Emits nothing, and leaves alone what the user is typing or dragging.
  void show_value(const Value& value);

 Q_SIGNALS:
  /// `continues` is true for all but the first value of one drag.
  void edited(const biotope::Value& value, bool continues);

 private:
  QWidget* make_field();
  void make_slider();
  void take(const Value& written, bool continues = false);
  void display();

  Parameter parameter_;
  Value value_;
  QCheckBox* box_ = nullptr;
  QComboBox* menu_ = nullptr;
  QLineEdit* line_ = nullptr;
  QSlider* slider_ = nullptr;
  bool is_mid_drag_ = false;
};

/// Controls for some parameters, in a column if they are explained and else in a row.
class ParameterForm : public QWidget {
  Q_OBJECT

 public:
  ParameterForm(const std::vector<Parameter>& parameters, ControlStyle control_style);

  [[nodiscard]] const std::vector<ParameterControl*>& controls() const { return controls_; }
  [[nodiscard]] Settings values() const;
  /// Of those keys that both have.
  void show_values(const Settings& values);

 Q_SIGNALS:
  void edited(const biotope::Parameter& parameter, const biotope::Value& value, bool continues);

 private:
  std::vector<ParameterControl*> controls_;
};

}  // namespace biotope::viewer
