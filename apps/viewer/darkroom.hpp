#pragma once

#include <QImage>
#include <QObject>
#include <QThread>
#include <chrono>
#include <memory>

#include "viewer/director.hpp"

namespace biotope {
class Camera;
class Ffmpeg;
}  // namespace biotope

namespace biotope::viewer {

struct Frame {
  std::shared_ptr<const Shot> shot;
  QImage image;  ///< Null if it could not be drawn.
  std::chrono::duration<double> cost{};
};

/// Turns shots into pixels, and films them, on a thread of its own. So however slow OpenGL is, the
/// window answers at once, and without OpenGL all else still works.
class Darkroom : public QObject {
  Q_OBJECT

 public:
  Darkroom();
  ~Darkroom() override;

  /// From any thread. Each call leads to one `developed`.
  void develop(std::shared_ptr<const Shot> shot);
  /// `program` is ffmpeg. The film takes the size of its first frame.
  void begin_film(const std::string& program, const QString& path);
  void end_film();

 Q_SIGNALS:
  void developed(const biotope::viewer::Frame& frame);
  void cannot_draw(const QString& cause);
  /// `fault` is empty if all went well.
  void film_ended(const QString& path, int frames, const QString& fault);

 private:
  struct Film {
    std::string program;
    QString path;
    QSize size;
    int frames = 0;
    std::shared_ptr<Ffmpeg> ffmpeg;
  };

  QImage draw(const Shot& shot);
  void add_to_film(const QImage& image);
  void close_film(QString fault = {});

  QThread thread_;
  QObject inside_;  ///< Lives on the thread, as all that follows does.
  std::unique_ptr<Camera> camera_;
  std::optional<Film> film_;
};

}  // namespace biotope::viewer
