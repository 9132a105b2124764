#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace biotope::viewer {

/// A message that floats over its parent, and stops nothing.
class Banner : public QFrame {
 public:
  explicit Banner(QWidget* parent);

  /// Fades by itself.
  void say(const QString& news);
  /// Stays until it is closed.
  void complain(const QString& fault);
  /// Stays until it is closed or dropped.
  void refuse(const QString& reason);
  // These leave a complaint standing.
  void drop_news();
  void drop_refusal();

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
