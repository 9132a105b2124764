#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// Where a user wrote something: a file and line, or an option such as "--set" with line 0.
struct Origin {
  std::string file;
  int line = 0;
};

/// A fault in what the user gave us, as opposed to a failure of the machine or of our own.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  /// Reads "file:line: cause".
  InputError(const Origin& origin, const std::string& cause);

  /// 0 if it names none.
  [[nodiscard]] int line() const { return line_; }
  /// The message without its place.
  [[nodiscard]] std::string_view cause() const {
    return std::string_view(what()).substr(place_size_);
  }

 private:
  int line_ = 0;
  std::size_t place_size_ = 0;
};

/// A user's script or plugin failed in a run, which has been saved as it was before that step.
class ScriptError : public InputError {
 public:
  ScriptError(const std::string& cause, std::string option)
      : InputError(cause), mending_option(std::move(option)) {}
  std::string mending_option;  ///< That hands `resume` another script.
};

/// A device that computes a world has failed, or is full. What was saved before is sound.
class DeviceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// " Did you mean 'x'?" for the nearest of `known`, or nothing if none is near.
std::string suggestion(std::string_view found, const std::vector<std::string>& known);

}  // namespace biotope
