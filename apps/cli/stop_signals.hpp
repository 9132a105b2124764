#pragma once

namespace biotope::cli {

/// From now on the signals that ask a program to end interrupt a run between steps instead.
void catch_stop_signals();
/// The first such signal that came, or 0. On rank 0, also one that came to another rank that calls
/// this.
int stop_signal();

}  // namespace biotope::cli
