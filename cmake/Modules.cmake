# biotope_module(NAME [EXCEPT PATTERN]) makes the library biotope::NAME from the .cpp files in and
# below the current folder, except those whose paths from there match the pattern.
#
# Its headers are included as "NAME/file.hpp", through a link that only its dependants can see, so
# an include against the direction of the dependencies fails to build.
function(biotope_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" EXCEPT "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(module_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${module_EXCEPT}")
  endif()
  add_library(biotope_${name} STATIC ${sources})
  add_library(biotope::${name} ALIAS biotope_${name})
  set(root ${PROJECT_BINARY_DIR}/src/include/${name})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)
  target_include_directories(biotope_${name} PUBLIC ${root})
  # The same objects go into the programs and the shared library. With their symbols hidden, calls
  # and data are reached as directly there as in a program.
  set_target_properties(biotope_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(biotope_${name} PRIVATE -fno-semantic-interposition)
endfunction()

# biotope_embed(TABLE ROOT FILE...) makes TABLE in the current build folder: the rows of a C++ array
# with the path and the bytes of each file. The paths are relative to ROOT.
function(biotope_embed table root)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE paths)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${table})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${ARGN}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${paths} ${script}
    COMMENT "Embedding files in ${table}" VERBATIM)
endfunction()

# biotope_embed_scenarios(FOLDER) makes the table builtin_files.inc.
function(biotope_embed_scenarios folder)
  file(GLOB_RECURSE builtins CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  list(FILTER builtins EXCLUDE REGEX "(^|/)[.#]|~$")
  biotope_embed(builtin_files.inc ${folder} ${builtins})
endfunction()

# biotope_list_organelles(OCEAN INTO) writes organelle_files.h, which includes each organelle's
# file, so that a new one needs only its line in organelles/list.h.
function(biotope_list_organelles ocean into)
  file(GLOB organelles CONFIGURE_DEPENDS RELATIVE ${ocean} ${ocean}/organelles/*.h)
  list(TRANSFORM organelles REPLACE ".+" "#include \"ocean/\\0\"\n")
  list(JOIN organelles "" includes)
  file(CONFIGURE OUTPUT ${into}/organelle_files.h CONTENT "${includes}")
endfunction()

# biotope_precompile(TARGET HEADER...) parses large headers once for all of a target's files.
function(biotope_precompile target)
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# biotope_test(NAME LIBRARY...) builds every .cpp file of the current folder into NAME_tests.
function(biotope_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main biotope::system ${ARGN})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # The work is done in the libraries; optimising the tests themselves only slows the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  # Only there, since clang-tidy reads the plain build and cannot use GCC's precompiled headers.
  if(BIOTOPE_SANITIZE)
    list(LENGTH sources count)
    if(count GREATER 3)
      target_precompile_headers(${name}_tests PRIVATE <gmock/gmock.h>)
    endif()
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

# biotope_python_tests(LABEL SUITE NAME...) makes each NAME_test.py of the current folder a test.
function(biotope_python_tests label suite)
  set(environment
    PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/fixtures
    PYTHONDONTWRITEBYTECODE=1 BIOTOPE=$<TARGET_FILE:biotope> BIOTOPE_BUILD=${PROJECT_BINARY_DIR}
    CMAKE=${CMAKE_COMMAND} CXX=${CMAKE_CXX_COMPILER})
  foreach(name IN LISTS ARGN)
    add_test(NAME ${suite}.${name}
      COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(${suite}.${name} PROPERTIES
      ENVIRONMENT "${environment}" LABELS ${label} TIMEOUT 600)
  endforeach()
endfunction()

# biotope_unify_target(TARGET FOLDER) compiles each source folder of a target, which is defined in
# FOLDER, as one file, since most of a compiler's time, and clang-tidy's, goes into the same
# headers. So the names that are private to a file must differ within its folder.
function(biotope_unify_target target folder)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    # Apart, so that lint sees only what we wrote.
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
    if(is_generated)
      set(group generated)
    endif()
    # Clang's analyser looks into included files only from a file whose name says this.
    set_source_files_properties(${source} TARGET_DIRECTORY ${target}
      PROPERTIES UNITY_GROUP ${group}_UnifiedSource)
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# biotope_unify(FOLDER) does so for every target below FOLDER.
function(biotope_unify folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    biotope_unify_target(${target} ${folder})
  endforeach()
  get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(inner IN LISTS folders)
    biotope_unify(${inner})
  endforeach()
endfunction()
