#pragma once

#include <QAbstractButton>
#include <QImage>

namespace biotope::viewer {

/// A picture, a name and a few lines, to be clicked.
class GalleryCard : public QAbstractButton {
 public:
  /// The picture is read in the background, and may be missing.
  GalleryCard(const QString& name, QString about, const QString& picture);

  [[nodiscard]] int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QString about_;
  QImage picture_;
};

/// Cards, in as many columns as fit.
class CardGrid : public QWidget {
 public:
  void add(GalleryCard* card);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  std::vector<GalleryCard*> cards_;
};

}  // namespace biotope::viewer
