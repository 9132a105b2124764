#pragma once

namespace biotope::ocean::opencl {

/// Lets the oceans that this program makes from now on run on OpenCL devices.
void offer_devices();

}  // namespace biotope::ocean::opencl
