#pragma once

#include <exception>
#include <string>

#include "core/chronicle/chronicler.hpp"
#include "core/world/world.hpp"

namespace biotope {

/// A listener interrupted work that had nothing to save.
struct Interrupted : std::exception {};

/// Receives a run's warnings and progress, and may stop it. This base class ignores them all.
class RunListener {
 public:
  virtual ~RunListener() = default;

  /// Something is not as the user would expect, but work goes on.
  virtual void warn(const std::string& /*message*/) {}
  /// From now on the run in `folder` can be resumed, whatever happens to it.
  virtual void began(const std::string& /*folder*/, const WorldKind& /*kind*/,
                     const World& /*world*/) {}
  /// After every step or batch of steps, so it must be cheap. `share_done` is nothing for a run
  /// without end.
  virtual void stepped(const World& /*world*/, std::optional<double> /*share_done*/) {}
  /// The run's chronicle has gained an entry.
  virtual void noticed(const ChronicleEntry& /*entry*/) {}
  /// As any other long job goes on, such as the "bouts" of a contest or the "runs" of a sweep. It
  /// may be called on any thread, but never on two at once.
  virtual void finished(std::size_t /*done*/, std::size_t /*all*/, std::string_view /*what*/) {}
  /// Asked before every step or batch.
  [[nodiscard]] virtual bool interrupts() const { return false; }
};

}  // namespace biotope
