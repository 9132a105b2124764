#pragma once

#include <string>

namespace biotope {

/// An OpenGL 3.3 core context with no display, current on this thread for as long as it lives.
/// It has no framebuffer of its own.
class HeadlessContext {
 public:
  /// Throws `NoOpenGl`.
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

  /// What draws, as its driver names it: a graphics card, or a program such as "llvmpipe".
  [[nodiscard]] const std::string& renderer() const { return renderer_; }

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
  std::string renderer_;
};

}  // namespace biotope
