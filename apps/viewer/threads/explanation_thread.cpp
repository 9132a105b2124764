#include "viewer/threads/explanation_thread.hpp"

#include <QThread>

#include "viewer/threads/error_of.hpp"

namespace biotope::viewer {
namespace {

/// In a sea, shorter bouts than the command line's, since someone is waiting.
ContestOptions options_for_a_window(const Arena& arena) {
  ContestOptions options;
  options.seeds = SeedList("1..12");
  // A world that cannot clear the ground for the sides has them meet among its life.
  options.lineup.keeps_founders = !arena.release;
  if (options.lineup.keeps_founders) options.steps = 6000;
  options.engine.threads = std::max(1, QThread::idealThreadCount() - 1);
  return options;
}

}  // namespace

ExplanationThread::ExplanationThread(const WorldKind& kind, Scenario arena, std::string genome,
                                     Callbacks callbacks)
    : callbacks_(std::move(callbacks)) {
  thread_ = std::thread([this, &kind, arena = std::move(arena), genome = std::move(genome)] {
    Explanation explanation;
    const std::optional<QString> fault = error_of([&] {
      const Tournament tournament({&kind, 1}, options_for_a_window(*kind.arena), arena);
      explanation = explain_genome(tournament, {"the genome", genome}, *this);
    });
    QMetaObject::invokeMethod(this, [this, explanation, fault] {
      fault ? callbacks_.failed(*fault) : callbacks_.explained(explanation);
    });
  });
}

ExplanationThread::~ExplanationThread() {
  is_stopped_ = true;
  thread_.join();
}

void ExplanationThread::finished(std::size_t done, std::size_t all, std::string_view /*what*/) {
  QMetaObject::invokeMethod(this, [this, done, all] { callbacks_.progressed(done, all); });
}

}  // namespace biotope::viewer
