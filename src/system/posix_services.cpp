// The threads, memory, files and plugins that Linux or macOS gives the worlds.
#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text/strings.hpp"
#include "system/platform.hpp"
#include "system/subprocess.hpp"
#include "system/system_with_files.hpp"
#include "system/thread_pool.hpp"

namespace biotope {
namespace {

class Posix final : public SystemWithFiles {
 public:
  [[nodiscard]] int cores() const override {
    static const double allowed = std::ceil(platform::job_limits().cores);
    return static_cast<int>(
        std::min(static_cast<double>(platform::allowed_cores().size()), allowed));
  }

  [[nodiscard]] ParallelFor thread_pool(int threads) const override {
    return make_thread_pool(threads);
  }

  [[nodiscard]] double memory_limit() const override {
    double bytes =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
      if (rlimit limit{}; getrlimit(resource, &limit) == 0)
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    }
    return std::min(bytes, platform::job_limits().memory_bytes);
  }

  /// On huge pages where they fit. Unlike the heap's, these go back to the system when freed.
  [[nodiscard]] std::byte* allocate_pages(std::size_t bytes) const override {
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    // Some Arm processors have pages of 16 or 64 kB.
    static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    bytes += -bytes % page;
    const std::size_t alignment = bytes >= huge_page ? huge_page : page;
    void* mapped = mmap(nullptr, bytes + alignment, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) throw std::bad_alloc();
    const std::size_t before = -reinterpret_cast<std::uintptr_t>(mapped) % alignment;
    std::byte* start = static_cast<std::byte*>(mapped) + before;
    if (before > 0) munmap(mapped, before);
    munmap(start + bytes, alignment - before);
    if (alignment == huge_page) platform::prefer_huge_pages(start, bytes);
    return start;
  }

  void free_pages(std::byte* start, std::size_t bytes) const noexcept override {
    munmap(start, bytes);
  }

  [[nodiscard]] std::optional<std::string> program_output(const std::vector<std::string>& words,
                                                          const std::string& input) const override {
    const Descriptor file = platform::anonymous_file();
    if (pwrite(file.number(), input.data(), input.size(), 0) != std::ssize(input))
      throw file_failure("start", words.front());
    const std::optional<std::string> program = find_on_path(words.front());
    if (!program) return {};
    return Subprocess({*program, words, {}, file.number()}).wait().out;
  }

  /// Only the environment can name a plugin, so that opening a scenario never runs native code.
  [[nodiscard]] std::vector<void*> plugin_entries() const override {
    std::vector<void*> entries;
    const char* paths = std::getenv("BIOTOPE_PLUGINS");
    for (const std::string_view path : split(paths == nullptr ? "" : paths, ':')) {
      if (path.empty()) continue;
      const std::string file =
          (path.find('/') == std::string::npos ? "./" : "") + std::string(path);
      void* library = dlopen(file.c_str(), RTLD_NOW);
      if (library == nullptr) throw InputError({"BIOTOPE_PLUGINS"}, dlerror());
      void* entry = dlsym(library, "biotope_plugin_1");
      if (entry == nullptr) throw InputError({file}, "is no plugin: it lacks BIOTOPE_PLUGIN.");
      entries.push_back(entry);
    }
    return entries;
  }
};

}  // namespace

/// Runs before all else in every program that links `system`, so that none can forget it. The
/// object is never destroyed, since other static objects may use it as they go.
extern "C" [[gnu::constructor(101)]] void biotope_use_posix() { set_operating_system(*new Posix); }

}  // namespace biotope
