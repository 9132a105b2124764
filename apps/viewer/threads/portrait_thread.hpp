#pragma once

#include <QImage>
#include <thread>

#include "viewer/threads/simulation_thread.hpp"

namespace biotope::viewer {

/// Grows and draws genomes on a thread of its own, so that neither the world nor the window waits.
class PortraitThread : public QObject {
 public:
  /// The image is null where there is no OpenGL.
  using Draw = std::function<QImage(const Scene&)>;
  using Job = std::function<Reply(const Draw&)>;

  PortraitThread();
  ~PortraitThread() override;

  /// It takes the place of a job on the same topic that is still waiting. What it throws goes to
  /// `on_failure`. Neither that nor the reply is called if `asker` has gone.
  void ask(QObject* asker, const std::string& topic, Job job,
           std::function<void(const QString&)> on_failure);

 private:
  void run_jobs();

  TaskQueue queue_;
  Draw draw_;  ///< It belongs to the thread.
  std::thread thread_;
};

}  // namespace biotope::viewer
