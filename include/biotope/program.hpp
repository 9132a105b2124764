#pragma once

#include <string>

namespace biotope::api {

/// Of the library that is loaded, as in "1.2.3".
[[gnu::visibility("default")]] std::string version();

/// Makes your program the `biotope` command, with the worlds and behaviours that you have added.
/// Call it once, from `main`, and return its result. It takes over the signals that stop a run, and
/// a sweep starts your program again for each of its runs.
[[gnu::visibility("default")]] int run_command_line(int argc, const char* const* argv);

}  // namespace biotope::api
