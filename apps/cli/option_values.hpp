#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lab/contests/contest.hpp"

/// The values of options that have a syntax of their own. Each throws `InputError`.
namespace biotope::cli {

struct CameraOption {
  Orbit orbit;
  bool has_focus = false;
};

/// "1920x1080", or a width alone, which makes the height 0.
void parse_size(const std::string& text, const std::string& option, int& width, int& height);
Region parse_region(const std::string& text);
/// "30,25,12" or "30,25,12,0,1,0": two angles in degrees, a distance, and perhaps a focus.
CameraOption parse_camera(const std::string& text);

}  // namespace biotope::cli
