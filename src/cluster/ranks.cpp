#include "cluster/ranks.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <stdexcept>

#include "core/control_group.hpp"
#include "core/workers.hpp"

namespace biotope::cluster {
namespace {

namespace fs = std::filesystem;

constexpr const char* module_name = "biotope-mpi.so";

class Alone final : public Ranks {
 public:
  [[nodiscard]] int rank() const override { return 0; }
  [[nodiscard]] int count() const override { return 1; }
  [[nodiscard]] int neighbours() const override { return 1; }
  [[nodiscard]] double cores() const override { return Workers::cores(); }
  void send(int /*to*/, std::string_view /*bytes*/) override { throw nobody(); }
  std::string receive(int /*from*/) override { throw nobody(); }
  std::optional<int> caller() override { return std::nullopt; }
  int pass_on_signal(int /*signal*/) override { return 0; }

 private:
  static std::logic_error nobody() { return std::logic_error("there is no other rank"); }
};

std::unique_ptr<Ranks> joined_ranks;

/// Beside the file that holds this code, or where an installation keeps it.
fs::path find_module() {
  std::vector<fs::path> homes = {fs::read_symlink("/proc/self/exe").parent_path()};
  if (Dl_info library{}; dladdr(&joined_ranks, &library) != 0)
    homes.push_back(fs::path(library.dli_fname).parent_path());
  for (const fs::path& home : homes) {
    for (const char* folder : {".", "../lib/biotope", "biotope", "../biotope"}) {
      if (fs::path path = home / folder / module_name; fs::exists(path)) return path;
    }
  }
  throw std::runtime_error(
      fmt::format("this Biotope was built without Open MPI: it has no {}. Install libopenmpi-dev "
                  "and build it again, or run it without mpirun.",
                  module_name));
}

}  // namespace

Ranks& ranks() {
  static Alone alone;
  return joined_ranks ? *joined_ranks : alone;
}

int cores_of_this_rank() {
  const double allowed = control_group_limits().cores / ranks().neighbours();
  const auto share = static_cast<int>(std::lround(std::min(ranks().cores(), allowed)));
  return std::clamp(share, 1, Workers::cores());
}

Membership::Membership() {
  // Open MPI's own plugins look for its symbols in the global scope.
  void* module = dlopen(find_module().c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* join = module != nullptr ? dlsym(module, "biotope_join_ranks") : nullptr;
  if (join == nullptr) throw std::runtime_error(fmt::format("cannot load MPI: {}", dlerror()));
  joined_ranks.reset(reinterpret_cast<Ranks* (*)()>(join)());
}

Membership::~Membership() { joined_ranks.reset(); }

}  // namespace biotope::cluster
