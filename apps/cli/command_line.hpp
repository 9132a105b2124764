#pragma once

namespace biotope::cli {

/// All that the program `biotope` does. Returns its exit status.
int run_command_line(int argc, const char* const* argv);

}  // namespace biotope::cli
