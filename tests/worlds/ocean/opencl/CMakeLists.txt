find_path(OPENCL_HEADERS CL/cl.h)
if(NOT OPENCL_HEADERS)
  message(STATUS "OpenCL's headers are absent, so the rules will not be tested as OpenCL C")
  return()
endif()
find_package(OpenCL REQUIRED)
biotope_test(ocean_opencl biotope::ocean OpenCL::OpenCL)
target_compile_definitions(ocean_opencl_tests PRIVATE CL_TARGET_OPENCL_VERSION=120
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" KERNEL_CACHE="${CMAKE_CURRENT_BINARY_DIR}/pocl")
