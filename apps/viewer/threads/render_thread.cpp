#include "viewer/threads/render_thread.hpp"

#include "lab/video/ffmpeg.hpp"
#include "render/offscreen_renderer.hpp"

namespace biotope::viewer {

RenderThread::RenderThread() {
  context_.moveToThread(&thread_);
  thread_.start();
}

RenderThread::~RenderThread() {
  QMetaObject::invokeMethod(&context_, [this] {
    close_film();
    renderer_.reset();
    thread_.quit();
  });
  thread_.wait();
}

void RenderThread::render(std::shared_ptr<const FramedScene> framed) {
  QMetaObject::invokeMethod(&context_, [this, framed = std::move(framed)] {
    const auto start = std::chrono::steady_clock::now();
    RenderedFrame frame{framed, draw(*framed)};
    frame.cost = std::chrono::steady_clock::now() - start;
    if (framed->is_filmed && film_ && !frame.image.isNull()) add_to_film(frame.image);
    Q_EMIT rendered(frame);
  });
}

QImage RenderThread::draw(const FramedScene& framed) {
  const Scene& scene = framed.scene;
  const RenderQuality quality =
      framed.view_state.is_low_quality ? RenderQuality::quick : RenderQuality::fine;
  try {
    if (scene.view.width == 0) throw std::runtime_error("this world has no picture.");
    if (!renderer_) renderer_ = std::make_unique<OffscreenRenderer>();
    QImage image(scene.view.width, scene.view.height, QImage::Format_RGB32);
    if (!image.isNull())
      renderer_->render(scene, reinterpret_cast<std::uint32_t*>(image.bits()), quality);
    return image;
  } catch (const std::exception& cause) {
    renderer_.reset();
    close_film(cause.what());
    Q_EMIT cannot_draw(cause.what());
    return {};
  }
}

void RenderThread::begin_film(const std::string& program, const QString& path) {
  QMetaObject::invokeMethod(&context_, [this, film = Film{program, path, {}, 0, {}}] {
    close_film();
    film_ = film;
  });
}

void RenderThread::end_film() {
  QMetaObject::invokeMethod(&context_, [this] { close_film(); });
}

void RenderThread::add_to_film(const QImage& image) {
  try {
    if (!film_->ffmpeg) {
      // The encoder wants even sides, and only rows of whole words lie end to end in a QImage.
      film_->size = {image.width() / 4 * 4, image.height() / 2 * 2};
      film_->ffmpeg = std::make_shared<Ffmpeg>(film_->program, film_->path.toStdString(),
                                               film_->size.width(), film_->size.height());
    }
    const QSize excess = image.size() - film_->size;
    const bool has_its_size = excess.isValid() && excess.width() < 4 && excess.height() < 2;
    const QImage fitted =
        has_its_size ? image
                     : image.scaled(film_->size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const QImage rgb = fitted.copy({{}, film_->size}).convertToFormat(QImage::Format_RGB888);
    film_->ffmpeg->add_frame({rgb.constBits(), static_cast<std::size_t>(rgb.sizeInBytes())});
    ++film_->frames;
  } catch (const std::exception& cause) {
    close_film(cause.what());
  }
}

void RenderThread::close_film(QString fault) {
  if (!film_) return;
  const Film film = *std::exchange(film_, std::nullopt);
  try {
    if (film.ffmpeg && fault.isEmpty()) film.ffmpeg->finish();
  } catch (const std::exception& cause) {
    fault = cause.what();
  }
  Q_EMIT film_ended(film.path, film.frames, fault);
}

}  // namespace biotope::viewer
