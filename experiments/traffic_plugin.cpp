// A plugin for Oclgrind, which traffic.sh builds. For each launch it prints the kernel's name and
// the bytes that a graphics card would move if its cache forgot all between launches and nothing
// within one: 32 for each sector of memory that is read, and 32 for each that is written.
#include <oclgrind/Context.h>
#include <oclgrind/Kernel.h>
#include <oclgrind/KernelInvocation.h>
#include <oclgrind/Memory.h>
#include <oclgrind/Plugin.h>

#include <cstdio>
#include <unordered_set>

namespace {

using namespace oclgrind;

class TrafficCounter final : public Plugin {
 public:
  using Plugin::Plugin;

  [[nodiscard]] bool isThreadSafe() const override { return false; }

  void kernelEnd(const KernelInvocation* launch) override {
    std::printf("launch %s %zu\n", launch->getKernel()->getName().c_str(),
                sector_bytes * (read_.size() + written_.size()));
    read_.clear();
    written_.clear();
  }

  void memoryLoad(const Memory* memory, const WorkItem* /*item*/, size_t address,
                  size_t size) override {
    note(read_, memory, address, size);
  }
  void memoryStore(const Memory* memory, const WorkItem* /*item*/, size_t address, size_t size,
                   const uint8_t* /*data*/) override {
    note(written_, memory, address, size);
  }
  void memoryAtomicLoad(const Memory* memory, const WorkItem* /*item*/, AtomicOp /*operation*/,
                        size_t address, size_t size) override {
    note(read_, memory, address, size);
  }
  void memoryAtomicStore(const Memory* memory, const WorkItem* /*item*/, AtomicOp /*operation*/,
                         size_t address, size_t size) override {
    note(written_, memory, address, size);
  }

 private:
  using Sectors = std::unordered_set<size_t>;
  static constexpr size_t sector_bytes = 32;

  static void note(Sectors& sectors, const Memory* memory, size_t address, size_t size) {
    if (memory->getAddressSpace() != AddrSpaceGlobal) return;
    for (size_t sector = address / sector_bytes; sector * sector_bytes < address + size; ++sector)
      sectors.insert(sector);
  }

  Sectors read_, written_;
};

}  // namespace

extern "C" void initializePlugins(Context* context) {
  static TrafficCounter counter(context);
  context->registerPlugin(&counter);
}
