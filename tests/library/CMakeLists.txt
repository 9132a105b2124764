# As a user's program is: it sees the public headers and the shared library alone.
biotope_test(library biotope::biotope)

# These are built against the installed package, below. Lint finds them through this target.
set(examples ${PROJECT_SOURCE_DIR}/examples)
add_library(examples_for_lint OBJECT EXCLUDE_FROM_ALL
  ${examples}/behaviour/homing.cpp ${examples}/embed/famine.cpp ${examples}/world/walkers.cpp)
target_link_libraries(examples_for_lint PRIVATE biotope::biotope)

# A sanitizer's library must come first in a process, which it cannot in Python or a plain program.
if(BIOTOPE_SANITIZE)
  return()
elseif(NOT TARGET biotope_python)
  message(WARNING "There is no Python module, so neither it nor the installed tree will be tested.")
  return()
endif()

set(environment
  PYTHONPATH=${PROJECT_BINARY_DIR}/python PYTHONDONTWRITEBYTECODE=1
  BIOTOPE=$<TARGET_FILE:biotope> BIOTOPE_BUILD=${PROJECT_BINARY_DIR}
  CMAKE=${CMAKE_COMMAND} CXX=${CMAKE_CXX_COMPILER})
get_target_property(python biotope_python PYTHON_EXECUTABLE)
foreach(name installed python)
  add_test(NAME Library.${name} COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(Library.${name} PROPERTIES
    ENVIRONMENT "${environment}" LABELS library TIMEOUT 600)
endforeach()
