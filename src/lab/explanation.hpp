#pragma once

#include "lab/contest.hpp"

namespace biotope {

enum class Verdict { vital, helps, unclear, no_effect, harms, untested };

/// What each instruction of a genome is worth: how the whole fares against itself without it.
struct Explanation {
  struct Worth {
    std::size_t line = 0;
    Verdict verdict = Verdict::no_effect;
    std::optional<Contest> contest;  ///< Nothing for an instruction that does nothing anyway.
  };
  std::string genome;
  std::vector<std::string> lines;
  std::vector<Worth> instructions;
};

/// Judges the contests of a genome with its knock-outs anew, with wider intervals, so that the
/// chance of any wrong verdict among them all is the usual error rate.
std::vector<Verdict> judge_together(std::vector<Contest>& contests);

Explanation explain_genome(const Tournament& tournament, const Attachment& genome,
                           Watcher& watcher);

}  // namespace biotope
