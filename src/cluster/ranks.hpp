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
  [[nodiscard]] virtual int neighbours() const = 0;

  /// May wait until it is received. What one rank sends to another arrives in order.
  virtual void send(int to, std::string_view bytes) = 0;
  virtual std::string receive(int from) = 0;
  /// A rank whose message is waiting, if there is one.
  virtual std::optional<int> caller() = 0;
};

/// Those that this process has joined, or else it alone.
Ranks& ranks();

/// This process's fair share of its machine's cores.
int cores_of_this_rank();

/// Joins the other ranks for as long as it lives, if mpirun started several.
class Membership {
 public:
  /// Throws if they cannot be joined: each would otherwise do all of the work.
  Membership();
  ~Membership();
  Membership(const Membership&) = delete;
  Membership& operator=(const Membership&) = delete;
};

}  // namespace biotope::cluster
