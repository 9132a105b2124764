find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

biotope_module(core
  error.cpp
  parameters.cpp
  random.cpp
  state.cpp
  workers.cpp
  world.cpp
)
target_link_libraries(biotope_core PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash Threads::Threads)

if(BIOTOPE_STD_THREADS)
  target_compile_definitions(biotope_core PRIVATE BIOTOPE_STD_THREADS)
else()
  find_package(TBB REQUIRED)
  target_link_libraries(biotope_core PRIVATE TBB::tbb)
endif()
