# The engine as WebAssembly. It is a project of its own, since it has another compiler and builds
# its libraries from source. './dev web' configures it.
cmake_minimum_required(VERSION 3.25)
project(biotope_web LANGUAGES C CXX)
cmake_path(SET checkout NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set(src ${checkout}src)

include(${checkout}cmake/Toolchain.cmake)
include(${checkout}cmake/Modules.cmake)
add_compile_options(-fwasm-exceptions -msimd128)
include(cmake/Libraries.cmake)

biotope_embed_scenarios(${checkout}scenarios)
biotope_list_organelles(${src}/worlds/ocean ${PROJECT_BINARY_DIR}/generated)
add_executable(engine)

# engine_part(NAME OPTIMISATION PATTERN...) adds those files of the checkout that no earlier part
# has taken. Only a step needs speed. All else is made small, for the sake of the download.
function(engine_part name optimisation)
  list(TRANSFORM ARGN REPLACE ".+" "${checkout}\\0.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  # engine/browser has the last three in another form.
  list(FILTER sources EXCLUDE REGEX
    "/opencl/|/text/unicode.cpp$|/2d/typeface.cpp$|/outline/dxf_import.cpp$")
  list(REMOVE_ITEM sources "" ${taken})
  set(taken ${taken} ${sources} PARENT_SCOPE)
  add_library(${name} OBJECT ${sources})
  add_dependencies(${name} builtin_files)
  target_include_directories(${name} PRIVATE ${src} ${src}/worlds ${checkout}include
    ${checkout}apps ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/generated)
  target_compile_options(${name} PRIVATE
    ${optimisation} -include ${PROJECT_SOURCE_DIR}/engine/browser/from_chars.hpp)
  target_link_libraries(${name} PRIVATE header_libraries bullet lua png zstd)
  biotope_unify_target(${name} ${PROJECT_SOURCE_DIR})
  target_link_libraries(engine PRIVATE ${name})
endfunction()

add_custom_target(builtin_files DEPENDS builtin_files.inc)
engine_part(ocean_step -O3 src/worlds/ocean/cpu/*)
engine_part(ocean_state -Os src/worlds/ocean/sea/* src/worlds/ocean/view/*)
engine_part(garden_step -Os src/worlds/garden/step/*)
engine_part(herd_step -O2 src/worlds/herd/step/* src/worlds/herd/behaviours/*
  src/worlds/herd/geometry/*)
engine_part(patches_step -Os src/worlds/patches/step/*)
engine_part(floor_step -O2 src/worlds/floor/rules/*)
foreach(world ocean garden herd patches floor)
  engine_part(${world} -Oz src/worlds/${world}/*)
endforeach()
engine_part(core -Oz src/core/* src/search/*)
engine_part(render -Os src/render/2d/* src/render/3d/* src/render/opengl/shader_program
  src/render/scene_renderer)
# The linker drops whatever the page cannot reach, so what these ask of SQLite, MPI and the rest of
# lab need not be there.
engine_part(lab -Oz src/store/snapshot/* src/store/folder/run_folder src/system/files
  src/system/linux/control_group src/cluster/ranks src/lab/seed_list src/lab/islands/* src/lab/watching/*
  src/lab/exports/file_format_detection src/lab/loading/loaded_world src/lab/loading/saved_start
  src/lab/loading/private_paths src/lab/loading/view_target src/lab/portraits/cards)
engine_part(interface -Oz apps/web/engine/*)
# For the std::jthread that one of their headers names.
target_compile_options(lab PRIVATE -fexperimental-library)
target_compile_options(interface PRIVATE -fexperimental-library)
# Each includes the rules in its own lane types.
set_source_files_properties(
  ${src}/worlds/ocean/cpu/scalar_kernels.cpp ${src}/worlds/ocean/cpu/vector/kernels.cpp
  ${src}/worlds/floor/rules/simd_cell_automaton.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_options(engine PRIVATE -fwasm-exceptions -msimd128 -Oz --no-entry -Wno-version-check
  -sMODULARIZE -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_RUNTIME_METHODS=FS,GL,stringToNewUTF8,UTF8ToString -sEXPORTED_FUNCTIONS=_free
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=4MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sDYNAMIC_EXECUTION=0)
