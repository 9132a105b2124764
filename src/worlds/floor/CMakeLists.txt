find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)

biotope_module(floor)
# It includes itself, once for each instruction set.
set_source_files_properties(rules/simd_cell_automaton.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(biotope_floor PUBLIC biotope::core biotope::search
  PRIVATE hwy::hwy nlohmann_json::nlohmann_json)
if(BIOTOPE_ONE_VECTOR_TARGET)
  target_compile_definitions(biotope_floor PRIVATE BIOTOPE_ONE_VECTOR_TARGET)
endif()
