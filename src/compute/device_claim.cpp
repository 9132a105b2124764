#include "compute/device_claim.hpp"

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>

namespace biotope::compute {

// A claim is a name in Linux's abstract namespace of local sockets. Unlike a lock file, it belongs
// to one machine even where homes are shared, and leaves nothing behind. Nothing listens on it.
DeviceClaim::DeviceClaim(std::span<const Device* const> devices) : device_(devices.front()) {
  const int file = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (file < 0) return;
  socket_ = {nullptr, [file](std::nullptr_t) { close(file); }};
  for (int turn = 0;; ++turn) {
    for (const Device* device : devices) {
      sockaddr_un address = {AF_UNIX, {}};
      fmt::format_to(&address.sun_path[1], "biotope/device-{}/{}", device->number, turn);
      device_ = device;
      if (bind(file, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ||
          errno != EADDRINUSE)
        return;
    }
  }
}

}  // namespace biotope::compute
