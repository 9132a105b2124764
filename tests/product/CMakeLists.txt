add_executable(edit_run edit_run.cpp)
target_link_libraries(edit_run PRIVATE biotope::lab test_fixtures)
target_compile_options(edit_run PRIVATE -O0)

biotope_python_tests(product Product names stored)
# A sanitizer needs terabytes of addresses, and its library must come first in a process.
if(NOT BIOTOPE_SANITIZE)
  biotope_python_tests(product Product limits)
  if(TARGET biotope_python AND TARGET biotope_mpi AND BIOTOPE_WINDOW)
    biotope_python_tests(product Product manual)
  else()
    message(WARNING "The manual's commands need Python, Open MPI and the window, so none will be run.")
  endif()
endif()
