#pragma once

#include "herd/laws.hpp"

namespace biotope::herd {

const Schema& schema();
Laws read_laws(const Settings& settings);

}  // namespace biotope::herd
