#pragma once

#include <QString>
#include <functional>
#include <optional>

namespace biotope::viewer {

/// Does the work, and returns what it threw, if anything.
inline std::optional<QString> error_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return "out of memory.";
  } catch (const std::exception& fault) {
    return fault.what();
  }
}

}  // namespace biotope::viewer
