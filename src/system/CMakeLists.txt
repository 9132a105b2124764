find_package(Threads REQUIRED)

biotope_module(system)
target_link_libraries(biotope_system PUBLIC biotope::core PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
# Nothing calls this function, so the linker would leave linux_services.cpp out.
target_link_libraries(biotope_system INTERFACE -Wl,--undefined=biotope_use_linux)
