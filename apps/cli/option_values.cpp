#include "option_values.hpp"

#include <numbers>

#include "core/parameters/value_parsing.hpp"
#include "core/text/strings.hpp"

namespace biotope::cli {

void parse_size(const std::string& text, const std::string& option, int& width, int& height) {
  const std::string lowered = lower_case(text);
  const std::vector<std::string_view> sides = split(lowered, 'x');
  if (sides.size() > 2) {
    throw InputError(fmt::format("'{}' is \"{}\", but must read WxH.", option, excerpt(text)));
  }
  const auto pixels = [&](std::string_view side, const char* name) {
    const Parameter parameter = Parameter::whole(name, 1, 1, 1e6, "", "");
    return static_cast<int>(
        std::get<std::int64_t>(checked_value(parameter, std::string(side), name, {option})));
  };
  width = pixels(sides.front(), "width");
  height = sides.size() == 2 ? pixels(sides.back(), "height") : 0;
}

Region parse_region(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 4) {
    throw InputError(
        fmt::format("'--region' is \"{}\", but must read LEFT,BOTTOM,RIGHT,TOP.", excerpt(text)));
  }
  const auto edge = [&](std::size_t part, const char* name) {
    const Parameter parameter = Parameter::number(name, 0, -1e6, 1e6, "", "");
    return std::get<double>(checked_value(parameter, std::string(parts[part]), name, {"--region"}));
  };
  return {edge(0, "left"), edge(1, "bottom"), edge(2, "right"), edge(3, "top")};
}

CameraOption parse_camera(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 3 && parts.size() != 6) {
    throw InputError(fmt::format(
        "'--camera' is \"{}\", but must read AZIMUTH,ELEVATION,DISTANCE[,X,Y,Z], as in 30,25,12.",
        excerpt(text)));
  }
  const auto number = [&](std::size_t part, const char* name, double least, double most) {
    const Parameter parameter = Parameter::number(name, least, least, most, "", "");
    return static_cast<float>(
        std::get<double>(checked_value(parameter, std::string(parts[part]), name, {"--camera"})));
  };
  constexpr float degree = std::numbers::pi_v<float> / 180;
  constexpr double far = 2000;
  CameraOption camera{{.focus = {},
                       .azimuth = degree * number(0, "azimuth", -360, 360),
                       .elevation = degree * number(1, "elevation", 0, 90),
                       .distance = number(2, "distance", 0.1, far)},
                      parts.size() == 6};
  if (camera.has_focus) {
    camera.orbit.focus = {number(3, "x", -far, far), number(4, "y", -far, far),
                          number(5, "z", -far, far)};
  }
  return camera;
}

}  // namespace biotope::cli
