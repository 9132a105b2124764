// A shim is loaded before OpenCL with LD_PRELOAD, and stands in for some of its functions.
#pragma once

#include <CL/cl.h>
#include <dlfcn.h>

/// The function that a shim's own of that name hides.
#define NEXT(name) reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, #name))
