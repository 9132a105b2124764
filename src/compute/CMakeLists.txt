biotope_module(compute
  devices.cpp
  opencl_api.cpp
  program.cpp
  program_cache.cpp
  queue.cpp
  trial_process.cpp
)
target_link_libraries(biotope_compute PUBLIC biotope::core PRIVATE ${CMAKE_DL_LIBS})
