#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace biotope::test {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Outcome {
  int status = 0;  ///< The exit status, or minus the signal that killed it.
  std::string out;
  std::string err;

  /// The value at a JSON pointer in `out`, as in "/stats/cells". Throws if there is none.
  [[nodiscard]] std::string json(const std::string& pointer) const;
};

struct Surroundings {
  std::string folder;
  std::optional<std::size_t> file_size_limit = std::nullopt;
  Words environment = {};        ///< As in "NO_COLOR=1".
  bool has_terminal = false;     ///< For standard error.
  bool leads_its_group = false;  ///< As a command that is typed in a shell does.
  Words launcher = {};           ///< What stands before the program, as in "mpirun -n 2".
};

/// The real `biotope`, as a child process.
class Program {
 public:
  Program(const Words& arguments, const Surroundings& surroundings);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  /// Waits until standard error holds `text`, or has closed.
  void await(const std::string& text);
  void signal(int number) const;
  /// As a terminal does: to it and its children. Only if it leads its group.
  void signal_group(int number) const;
  [[nodiscard]] pid_t process() const { return process_; }
  Outcome finish();

 private:
  bool read_some();

  pid_t process_ = -1;
  std::array<int, 2> streams_{};
  Outcome outcome_;
};

/// A sea with something of everything, small enough to run in a moment.
inline constexpr const char* small_sea = R"(base = "ocean/vents"
steps = 430
sea.width = 128
sea.height = 64
vents.count = 2
stones.count = 5
place.bubbles = [{count = 100}]
place.corpses = [{count = 10}]
founders = [{genome = "grazer", count = 30, energy = 3000}, {genome = "drifter", count = 20}]
)";

}  // namespace biotope::test
