#include <gmock/gmock.h>

#include <filesystem>

#include "compute/queue.hpp"
#include "core/text/strings.hpp"
#include "fixtures/pocl.hpp"
#include "fixtures/scratch.hpp"

namespace biotope::compute {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Programs : public testing::Test {
 protected:
  Programs() { setenv("XDG_CACHE_HOME", (scratch / "").c_str(), 1); }

  std::vector<int> multiples_of(int factor) const {
    const Program program(device,
                          "__kernel void times(__global int* out) { out[get_global_id(0)] = FACTOR "
                          "* get_global_id(0); }",
                          "-DFACTOR=" + std::to_string(factor));
    Queue queue(program, false);
    std::vector<int> values(3);
    const Buffer buffer = queue.allocate(3 * sizeof(int));
    queue.launch("times", 3, 1, {&buffer, 1}, {});
    queue.read("values", buffer, 0, std::span(values));
    return values;
  }
  std::vector<fs::path> cached() const {
    return {fs::directory_iterator(scratch / "biotope/kernels"), {}};
  }

  const Device& device = test::pocl();
  test::Scratch scratch;
};

TEST_F(Programs, AreCachedByTheirRecipe) {
  EXPECT_THAT(multiples_of(2), ElementsAre(0, 2, 4));
  ASSERT_EQ(cached().size(), 1U);
  const fs::path doubling = cached()[0];
  EXPECT_THAT(multiples_of(3), ElementsAre(0, 3, 6));
  ASSERT_EQ(cached().size(), 2U);
  // The cache really is what runs: a file in the wrong place gives the wrong program.
  fs::copy_file(doubling, cached()[cached()[0] == doubling ? 1 : 0],
                fs::copy_options::overwrite_existing);
  EXPECT_THAT(multiples_of(3), ElementsAre(0, 2, 4));
}

TEST_F(Programs, ADamagedOrUnwritableCacheDoesNoHarm) {
  multiples_of(2);
  const fs::path file = cached().at(0);
  fs::resize_file(file, fs::file_size(file) / 2);
  EXPECT_THAT(multiples_of(2), ElementsAre(0, 2, 4));
  fs::remove_all(scratch / "biotope");
  test::write_bytes(scratch / "biotope", "a file, and no folder");
  EXPECT_THAT(multiples_of(2), ElementsAre(0, 2, 4));
}

TEST_F(Programs, AFaultNamesTheFileAndLineThatItWasIncludedFrom) {
  const std::string source = gather_source("main.cl", [](const std::string& path) {
    return path == "main.cl" ? "#include \"part.h\"\n#include \"part.h\"\nnonsense\n"
                             : "typedef struct { int a; } Once;\n";
  });
  EXPECT_THAT([&] { Program(device, source, ""); },
              ThrowsMessage<DeviceError>(HasSubstr("main.cl:3")));
}

TEST_F(Programs, ABufferTooLargeForTheDeviceIsRefused) {
  const Program program(device, "__kernel void nothing() {}", "");
  Queue queue(program, false);
  EXPECT_THAT([&] { return queue.allocate(device.largest_buffer + 1); },
              ThrowsMessage<DeviceError>(HasSubstr("ran out of memory")));
}

}  // namespace
}  // namespace biotope::compute
