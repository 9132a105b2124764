biotope_module(tools EXCEPT ^screenshots)
target_link_libraries(biotope_tools PUBLIC biotope::viewer PRIVATE Qt6::Test)
target_compile_options(biotope_tools PUBLIC -O0)

add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE biotope::render biotope::tools)
