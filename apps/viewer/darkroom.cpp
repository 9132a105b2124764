#include "viewer/darkroom.hpp"

#include "lab/ffmpeg.hpp"
#include "render/camera.hpp"

namespace biotope::viewer {

Darkroom::Darkroom() {
  inside_.moveToThread(&thread_);
  thread_.start();
}

Darkroom::~Darkroom() {
  QMetaObject::invokeMethod(&inside_, [this] {
    close_film();
    camera_.reset();
    thread_.quit();
  });
  thread_.wait();
}

void Darkroom::develop(std::shared_ptr<const Shot> shot) {
  QMetaObject::invokeMethod(&inside_, [this, shot = std::move(shot)] {
    const auto start = std::chrono::steady_clock::now();
    Frame frame{shot, draw(*shot)};
    frame.cost = std::chrono::steady_clock::now() - start;
    if (shot->is_filmed && film_ && !frame.image.isNull()) add_to_film(frame.image);
    Q_EMIT developed(frame);
  });
}

QImage Darkroom::draw(const Shot& shot) {
  const Scene& scene = shot.scene;
  const Finish finish = shot.sight.is_hurried ? Finish::quick : Finish::fine;
  try {
    if (scene.view.width == 0) throw std::runtime_error("this world has no picture.");
    if (!camera_) camera_ = std::make_unique<Camera>();
    QImage image(scene.view.width, scene.view.height, QImage::Format_RGB32);
    if (!image.isNull())
      camera_->take(scene, reinterpret_cast<std::uint32_t*>(image.bits()), finish);
    return image;
  } catch (const std::exception& cause) {
    camera_.reset();
    close_film(cause.what());
    Q_EMIT cannot_draw(cause.what());
    return {};
  }
}

void Darkroom::begin_film(const std::string& program, const QString& path) {
  QMetaObject::invokeMethod(&inside_, [this, film = Film{program, path, {}, 0, {}}] {
    close_film();
    film_ = film;
  });
}

void Darkroom::end_film() {
  QMetaObject::invokeMethod(&inside_, [this] { close_film(); });
}

void Darkroom::add_to_film(const QImage& image) {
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

void Darkroom::close_film(QString fault) {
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
