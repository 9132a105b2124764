#include "core/platform/operating_system.hpp"

#include <cstring>
#include <new>

#include "core/error.hpp"

namespace biotope {
namespace {

const OperatingSystem no_system;
const OperatingSystem* chosen_system = &no_system;

}  // namespace

std::byte* OperatingSystem::allocate_pages(std::size_t bytes) const {
  void* start = operator new (bytes, std::align_val_t{page_bytes});
  return static_cast<std::byte*>(std::memset(start, 0, bytes));
}

void OperatingSystem::free_pages(std::byte* start, std::size_t /*bytes*/) const noexcept {
  operator delete (start, std::align_val_t{page_bytes});
}

std::string OperatingSystem::file_bytes(const std::string& path, std::size_t /*limit*/) const {
  throw InputError({path}, "cannot be read: there are no files here");
}

const OperatingSystem& operating_system() { return *chosen_system; }
void set_operating_system(const OperatingSystem& system) noexcept { chosen_system = &system; }

}  // namespace biotope
