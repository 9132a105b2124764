biotope_test(compute test_fixtures test_pocl)

foreach(shim troubled_card whole_writes)
  add_library(${shim} MODULE shims/${shim}.cpp)
  target_compile_definitions(${shim} PRIVATE CL_TARGET_OPENCL_VERSION=120)
  # A sanitizer's own library would have to be loaded before the shim.
  set_target_properties(${shim} PROPERTIES COMPILE_OPTIONS "-Wall" LINK_OPTIONS "LINKER:--no-as-needed")
  target_link_libraries(${shim} PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
endforeach()
