find_package(OpenCLHeaders REQUIRED)

biotope_module(compute)
target_link_libraries(biotope_compute PUBLIC biotope::core OpenCL::Headers
  PRIVATE biotope::system ${CMAKE_DL_LIBS})
