#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace biotope {

struct ProcessOptions {
  std::string program;
  std::vector<std::string> words;          ///< The program's name, and then its arguments.
  std::vector<std::string> environment{};  ///< Each "NAME=VALUE", added to this process's own.
  int input = 0;                           ///< The descriptor that becomes its standard input.
  bool has_own_group = false;              ///< Then it does not get the terminal's Ctrl-C.
  bool inherits_descriptors = false;       ///< So that it can open a path such as /dev/fd/3.
};

struct ProcessExit {
  int status = 0;  ///< Or minus the signal that killed it.
  /// The last megabyte of its standard output, and of its standard error.
  std::string out;
  std::string err;
};

std::optional<std::string> find_on_path(const std::string& name);

/// Another program at work. What it prints is kept in memory, so it never waits for a reader.
class Subprocess {
 public:
  /// Throws `std::system_error` if it cannot be started.
  explicit Subprocess(ProcessOptions options);
  /// Kills it, if it is still running.
  ~Subprocess();
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;

  void send_signal(int number) const;
  /// Nothing while it is running.
  const std::optional<ProcessExit>& poll();
  const ProcessExit& wait();

 private:
  void collect_exit(int flags);

  Descriptor out_;
  Descriptor err_;
  pid_t id_ = -1;
  std::optional<ProcessExit> exit_;
};

}  // namespace biotope
