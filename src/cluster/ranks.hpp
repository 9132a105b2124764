#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace biotope::cluster {

/// The processes that mpirun started together. Rank 0 does the command, and the others serve it.
/// For one thread only. A rank that dies takes all the others with it.
class Ranks {
 public:
  virtual ~Ranks() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int count() const = 0;
  /// How many of them run on this machine.
  [[nodiscard]] virtual int ranks_on_this_machine() const = 0;
  /// The cores that it may run on, each divided among the ranks that may run there.
  [[nodiscard]] virtual double cores() const = 0;

  /// May wait until it is received. What one rank sends to another arrives in order.
  virtual void send(int to, std::string_view bytes) = 0;
  virtual std::string receive(int from) = 0;
  /// A rank whose message is waiting, if there is one.
  virtual std::optional<int> waiting_sender() = 0;
  /// On any other rank, tells rank 0 of a signal that is not 0, once. On rank 0, gives a signal
  /// that it has been told of, or else 0. It never waits for the other side.
  virtual int pass_on_signal(int signal) = 0;
};

/// Those that this process has joined, or else it alone.
Ranks& ranks();

/// This process's fair share of the cores that its job may use on this machine.
int cores_of_this_rank();

/// Joins the other ranks that mpirun started, for as long as it lives.
class RankConnection {
 public:
  /// Throws if they cannot be joined: each would otherwise do all of the work.
  RankConnection();
  ~RankConnection();
  RankConnection(const RankConnection&) = delete;
  RankConnection& operator=(const RankConnection&) = delete;
};

}  // namespace biotope::cluster
