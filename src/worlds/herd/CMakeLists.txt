# Built as C++, Lua's errors are exceptions, so they unwind our frames properly.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)

biotope_module(herd)
target_include_directories(biotope_herd PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(biotope_herd PUBLIC biotope::core PRIVATE PkgConfig::lua)
# The loops over a beast's ways are short: worth vectors, but not a call of memset.
target_compile_options(biotope_herd PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic -fno-tree-loop-distribute-patterns>)
