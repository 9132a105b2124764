#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace biotope::viewer {

/// A message that floats over its parent without blocking it.
class MessageBanner : public QFrame {
 public:
  explicit MessageBanner(QWidget* parent);

  /// Hides itself after a few seconds.
  void inform(const QString& text);
  /// Stays until it is closed.
  void report_error(const QString& fault);
  /// Stays until it is closed, or until `hide_refusal`.
  void report_refusal(const QString& reason);
  // These leave an error on show.
  void hide_information();
  void hide_refusal();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void present(const QString& text, const QColor& edge);
  void place();

  QLabel* text_;
  QTimer fading_;
  bool is_refusal_ = false;
};

}  // namespace biotope::viewer
