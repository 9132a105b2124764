#pragma once

namespace biotope::cli {

/// From now on the signals that ask a program to end interrupt a run between steps instead.
void catch_stop_signals();
/// The first such signal that came, or 0. Rank 0 hears of those that came to any rank that asks.
int stop_signal();

}  // namespace biotope::cli
