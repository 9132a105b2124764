#include "render/headless_context.hpp"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <fmt/core.h>

#include <array>
#include <string_view>
#include <vector>

#include "render/no_open_gl.hpp"

namespace biotope {
namespace {

[[noreturn]] void give_up(std::string_view cause) {
  throw NoOpenGl(fmt::format(
      "cannot draw: {}. On Debian, install libegl1, libgl1 and libgl1-mesa-dri.", cause));
}

/// libepoxy aborts on a call into a library that it cannot load, so we look first.
void require_libraries() {
  const auto loads = [](const char* name) { return dlopen(name, RTLD_LAZY) != nullptr; };
  if (!loads("libEGL.so.1")) give_up("libEGL.so.1 is missing");
  if (!loads("libGL.so.1") && !loads("libOpenGL.so.0")) give_up("libGL.so.1 is missing");
}

/// Mesa's display with no surface, then each device, which is how other drivers offer the same.
/// None is ever terminated, since every context in the process shares it.
std::vector<EGLDisplay> displays() {
  const auto offers = [](const char* name) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, name);
  };
  std::vector<EGLDisplay> found;
  if (!offers("EGL_EXT_platform_base")) return found;
  if (offers("EGL_MESA_platform_surfaceless")) {
    found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  if (offers("EGL_EXT_platform_device") && offers("EGL_EXT_device_enumeration")) {
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i) {
      found.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    }
  }
  return found;
}

EGLContext enter_context(EGLDisplay display) {
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return EGL_NO_CONTEXT;
  if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return EGL_NO_CONTEXT;
  const std::array<EGLint, 7> wanted = {EGL_CONTEXT_MAJOR_VERSION,
                                        3,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        3,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
  if (context == EGL_NO_CONTEXT) return context;
  if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) return context;
  eglDestroyContext(display, context);
  return EGL_NO_CONTEXT;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  require_libraries();
  for (EGLDisplay display : displays()) {
    display_ = display;
    context_ = enter_context(display);
    if (context_ != EGL_NO_CONTEXT) return;
  }
  give_up("no EGL driver offers OpenGL 3.3 without a display");
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace biotope
