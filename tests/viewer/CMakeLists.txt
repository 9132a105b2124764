find_program(XVFB_RUN xvfb-run REQUIRED)
find_program(WESTON weston REQUIRED)

add_executable(viewer_tests brief_test.cpp editing_test.cpp floor_test.cpp garden_test.cpp herd_test.cpp main.cpp
  opening_test.cpp patches_test.cpp saving_test.cpp story_test.cpp watching_test.cpp workshop_test.cpp)
target_link_libraries(viewer_tests PRIVATE GTest::gmock biotope::floor biotope::ocean biotope::patches biotope::tools
  test_fixtures)
target_include_directories(viewer_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
add_dependencies(viewer_tests biotope biotope-view)
target_compile_definitions(viewer_tests PRIVATE BIOTOPE_PROGRAM="$<TARGET_FILE:biotope>"
  WESTON_PROGRAM="${WESTON}")

set(suites Watching Story WorkshopUi Editing Saving Opening GardenUi PatchesUi HerdUi FloorUi BriefUi
  WithoutOpenGl)
if(OpenCL_FOUND)
  list(APPEND suites OnADevice)
  target_sources(viewer_tests PRIVATE opencl_test.cpp)
  target_link_libraries(viewer_tests PRIVATE test_pocl)
  add_dependencies(viewer_tests troubled_card)
endif()

# Each suite has a display to itself, since only one window can have the keys. The numbers to try
# lie apart, so that two that start at once do not ask for the same.
set(display 100)
foreach(suite IN LISTS suites)
  math(EXPR display "${display} + 100")
  add_test(NAME Window.${suite}
    COMMAND ${XVFB_RUN} --server-num=${display} --auto-servernum "--server-args=-screen 0 1366x768x24"
            $<TARGET_FILE:viewer_tests> --gtest_filter=${suite}*)
  set_tests_properties(Window.${suite} PROPERTIES LABELS viewer TIMEOUT 600
    ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_QPA_PLATFORMTHEME=;QT_SCALE_FACTOR=1")
endforeach()
set_property(TEST Window.WithoutOpenGl APPEND PROPERTY ENVIRONMENT
  __EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent)
if(OpenCL_FOUND)
  set_property(TEST Window.OnADevice APPEND PROPERTY ENVIRONMENT
    LD_PRELOAD=$<TARGET_FILE:troubled_card>)
endif()

# Every build compiles it, so that it is linted.
add_library(annotated_qt_queues OBJECT sanitizer/annotated_qt_queues.cpp)
target_link_libraries(annotated_qt_queues PRIVATE Qt6::Core)
set(INVOKE _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
set(EMIT _ZN11QMetaObject8activateEP7QObjectPKS_iPPv)
set(START _ZN11QThreadPool5startESt8functionIFvvEEi)
set(QUIT _ZN7QThread4quitEv)
set(WAIT _ZN7QThread4waitE14QDeadlineTimer)
foreach(call INVOKE EMIT START QUIT WAIT)
  target_compile_definitions(annotated_qt_queues PRIVATE ${call}="${${call}}")
  target_link_options(annotated_qt_queues INTERFACE LINKER:--wrap=${${call}})
endforeach()
if(BIOTOPE_SANITIZE STREQUAL thread)
  target_compile_options(annotated_qt_queues PRIVATE -fno-sanitize=thread)
  target_link_libraries(viewer_tests PRIVATE annotated_qt_queues)
endif()
