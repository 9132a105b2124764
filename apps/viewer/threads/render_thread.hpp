#pragma once

#include <QImage>
#include <QObject>
#include <QThread>
#include <chrono>
#include <memory>

#include "lab/watching/scene_framer.hpp"

namespace biotope {
class OffscreenRenderer;
class Ffmpeg;
}  // namespace biotope

namespace biotope::viewer {

struct RenderedFrame {
  std::shared_ptr<const FramedScene> framed;
  QImage image;  ///< Null if it could not be drawn.
  std::chrono::duration<double> cost{};
};

/// Turns scenes into pixels, and films them, on a thread of its own. However slow OpenGL is, the
/// window answers at once, and without OpenGL all else still works.
class RenderThread : public QObject {
  Q_OBJECT

 public:
  RenderThread();
  ~RenderThread() override;

  /// From any thread. Each call leads to one `rendered`.
  void render(std::shared_ptr<const FramedScene> framed);
  /// `program` is ffmpeg. The film takes the size of its first frame.
  void begin_film(const std::string& program, const QString& path);
  void end_film();

 Q_SIGNALS:
  void rendered(const biotope::viewer::RenderedFrame& frame);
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

  QImage draw(const FramedScene& framed);
  void add_to_film(const QImage& image);
  void close_film(QString fault = {});

  QThread thread_;
  QObject context_;  ///< Lives on the thread, as the members below do.
  std::unique_ptr<OffscreenRenderer> renderer_;
  std::optional<Film> film_;
};

}  // namespace biotope::viewer
