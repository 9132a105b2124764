#pragma once

#include <QAbstractButton>
#include <QImage>

namespace biotope::viewer {

/// A picture, a name and a few lines, to be clicked.
class Card : public QAbstractButton {
 public:
  /// The picture is read in the background, and may be missing.
  Card(const QString& name, QString about, const QString& picture);

  [[nodiscard]] int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QString about_;
  QImage picture_;
};

/// Cards, in as many columns as fit.
class Shelf : public QWidget {
 public:
  void add(Card* card);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  std::vector<Card*> cards_;
};

}  // namespace biotope::viewer
