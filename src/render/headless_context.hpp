#pragma once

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

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace biotope
