// The results of `compete` and `explain`, for people and for programs.
#pragma once

#include <string>

#include "lab/explanation.hpp"

namespace biotope {

std::string to_text(const Contest& contest, const Tournament& tournament);
std::string to_json(const Contest& contest, const Tournament& tournament);

/// The genome, still a sound file, with each instruction's worth as a comment.
std::string to_text(const Explanation& explanation, const Tournament& tournament);
std::string to_json(const Explanation& explanation, const Tournament& tournament);

}  // namespace biotope
