#include "compute/program_cache.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include "core/state.hpp"

namespace biotope::compute {
namespace {

namespace fs = std::filesystem;

std::string digest_of(std::string_view bytes) {
  StateHasher hasher;
  hasher.put_bytes("", ColumnType::u8, std::as_bytes(std::span(bytes)), Role::state);
  return fmt::format("{:016x}", hasher.digest());
}

fs::path users_cache() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache != nullptr && *cache == '/') return cache;
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? fs::path(home) / ".cache" : fs::path();
}

}  // namespace

CachedBinary::CachedBinary(std::string_view recipe) : path_(users_cache()) {
  if (!path_.empty()) path_ /= "biotope/kernels/" + digest_of(recipe);
}

std::string CachedBinary::read() const {
  std::ifstream file(path_, std::ios::binary);
  std::string digest;
  std::getline(file, digest);
  std::ostringstream binary;
  binary << file.rdbuf();
  return digest == digest_of(binary.view()) ? binary.str() : "";
}

void CachedBinary::write(const std::string& binary) const {
  if (path_.empty() || binary.empty()) return;
  std::error_code ignored;
  fs::create_directories(path_.parent_path(), ignored);
  // Many processes may start at once, on machines that share a home and repeat process ids.
  const fs::path draft = fmt::format("{}.{:08x}", path_.string(), std::random_device()());
  std::ofstream(draft, std::ios::binary) << digest_of(binary) << '\n' << binary;
  fs::rename(draft, path_, ignored);
  fs::remove(draft, ignored);
}

}  // namespace biotope::compute
