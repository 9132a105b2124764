#pragma once

#include <string_view>

#include "core/error.hpp"

namespace biotope {

class TooLittleMemory : public InputError {
 public:
  using InputError::InputError;
};

/// Throws `TooLittleMemory`, naming the size that `what` needs, if that is more than the machine
/// has or than this process may use. The size is a double so that no absurd product can overflow.
void require_memory(double bytes, std::string_view what, const Origin& origin = {});

}  // namespace biotope
