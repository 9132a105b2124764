#pragma once

#include <stdexcept>

namespace biotope {

/// This machine cannot draw: EGL, a driver or OpenGL 3.3 is missing.
class NoOpenGl : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace biotope
