find_package(hwy REQUIRED)

biotope_module(ocean EXCEPT ^opencl/)
target_link_libraries(biotope_ocean PUBLIC biotope::core PRIVATE hwy::hwy)
# Each includes the rules in its own lane types.
set_source_files_properties(cpu/scalar_kernels.cpp cpu/vector/kernels.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(BIOTOPE_ONE_VECTOR_TARGET)
  target_compile_definitions(biotope_ocean PRIVATE BIOTOPE_ONE_VECTOR_TARGET)
endif()

set(generated ${PROJECT_BINARY_DIR}/src/include/ocean)
biotope_list_organelles(${CMAKE_CURRENT_SOURCE_DIR} ${generated})

add_subdirectory(opencl)
