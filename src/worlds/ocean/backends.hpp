#pragma once

#include <memory>

#include "ocean/sea/backend.hpp"

namespace biotope::ocean {

/// With its names in lower case. Throws `InputError` for what this machine does not have.
Engine checked_engine(Engine engine);

/// Fills in what a checked engine leaves open. Throws `DeviceError` if a device that was asked for
/// fails its self-check.
std::unique_ptr<Backend> make_backend(Sea& sea, Engine& engine);

}  // namespace biotope::ocean
