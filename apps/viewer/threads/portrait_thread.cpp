#include "viewer/threads/portrait_thread.hpp"

#include <QPointer>

#include "render/offscreen_renderer.hpp"

namespace biotope::viewer {

PortraitThread::PortraitThread() : thread_([this] { run_jobs(); }) {}

PortraitThread::~PortraitThread() {
  queue_.close();
  thread_.join();
}

void PortraitThread::ask(QObject* asker, const std::string& topic, Job job,
                         std::function<void(const QString&)> on_failure) {
  auto work = [this, asker = QPointer(asker), job = std::move(job),
               on_failure = std::move(on_failure)] {
    Reply reply;
    if (const std::optional<QString> fault = error_of([&] { reply = job(draw_); }))
      reply = [on_failure, fault] { on_failure(*fault); };
    QMetaObject::invokeMethod(this, [asker, reply] {
      if (asker) reply();
    });
  };
  queue_.push({std::move(work), topic});
}

void PortraitThread::run_jobs() {
  std::optional<OffscreenRenderer> renderer;
  draw_ = [&renderer](const Scene& scene) {
    QImage image(scene.view.width, scene.view.height, QImage::Format_RGB32);
    try {
      if (!renderer) renderer.emplace();
      if (!image.isNull())
        renderer->render(scene, reinterpret_cast<std::uint32_t*>(image.bits()),
                         RenderQuality::fine);
      return image;
    } catch (const NoOpenGl&) {
      return QImage();
    }
  };
  while (const auto jobs = queue_.take_all(never)) {
    for (const QueuedTask& job : *jobs) job.work();
  }
}

}  // namespace biotope::viewer
