#include <CL/cl.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "compute/queue.hpp"
#include "core/text.hpp"
#include "fixtures/pocl.hpp"
#include "fixtures/scratch.hpp"

namespace biotope::compute {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(OpenClApi, HasTheNumbersOfKhronosHeader) {
  const std::vector<std::pair<std::int64_t, std::int64_t>> pairs = {
      {cl::success, CL_SUCCESS},
      {cl::allocation_failure, CL_MEM_OBJECT_ALLOCATION_FAILURE},
      {cl::out_of_resources, CL_OUT_OF_RESOURCES},
      {cl::out_of_host_memory, CL_OUT_OF_HOST_MEMORY},
      {cl::invalid_buffer_size, CL_INVALID_BUFFER_SIZE},
      {cl::platform_name, CL_PLATFORM_NAME},
      {cl::device_type, CL_DEVICE_TYPE},
      {cl::device_compute_units, CL_DEVICE_MAX_COMPUTE_UNITS},
      {cl::device_largest_group, CL_DEVICE_MAX_WORK_GROUP_SIZE},
      {cl::device_largest_buffer, CL_DEVICE_MAX_MEM_ALLOC_SIZE},
      {cl::device_float_config, CL_DEVICE_SINGLE_FP_CONFIG},
      {cl::device_memory, CL_DEVICE_GLOBAL_MEM_SIZE},
      {cl::device_name, CL_DEVICE_NAME},
      {cl::driver_version, CL_DRIVER_VERSION},
      {cl::device_version, CL_DEVICE_VERSION},
      {cl::device_shares_memory, CL_DEVICE_HOST_UNIFIED_MEMORY},
      {cl::program_binary_sizes, CL_PROGRAM_BINARY_SIZES},
      {cl::program_binaries, CL_PROGRAM_BINARIES},
      {cl::program_kernel_names, CL_PROGRAM_KERNEL_NAMES},
      {cl::program_build_log, CL_PROGRAM_BUILD_LOG},
      {cl::kernel_largest_group, CL_KERNEL_WORK_GROUP_SIZE},
      {cl::command_start, CL_PROFILING_COMMAND_START},
      {cl::command_end, CL_PROFILING_COMMAND_END},
      {cl::type_cpu, CL_DEVICE_TYPE_CPU},
      {cl::type_gpu, CL_DEVICE_TYPE_GPU},
      {cl::every_type, CL_DEVICE_TYPE_ALL},
      {cl::exact_divide_and_root, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT},
      {cl::queue_profiling, CL_QUEUE_PROFILING_ENABLE},
      {cl::read_and_write, CL_MEM_READ_WRITE}};
  for (const auto& [ours, theirs] : pairs) EXPECT_EQ(ours, theirs);
}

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
