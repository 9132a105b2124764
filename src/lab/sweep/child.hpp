#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "store/files.hpp"

namespace biotope::sweep {

struct Exit {
  int status = 0;  ///< Or minus the signal that killed it.
  std::string out;
  std::string err;
};

/// This very program, started again for one run, so that no crash or lack of memory can reach the
/// other runs.
class Child {
 public:
  explicit Child(std::vector<std::string> arguments);
  /// Kills it, if it is still running.
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Asks it to save and stop.
  void stop() const;
  /// Never waits. Gives the exit only once.
  std::optional<Exit> poll();

 private:
  Descriptor out_;
  Descriptor err_;
  pid_t process_ = -1;
};

/// Call first thing. In a `Child`, it arranges to die with the sweep, which could otherwise not be
/// started again while the orphan held its folder.
void follow_the_sweep();

}  // namespace biotope::sweep
