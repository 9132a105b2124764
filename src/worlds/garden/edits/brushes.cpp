#include "garden/edits/brushes.hpp"

namespace biotope::garden {

std::vector<BrushTool> brushes() {
  return {{"Plant",
           "Plant",
           "Click to plant the chosen genome.",
           BrushTool::Mode::click,
           {Parameter::whole("count", 1, 1, 50, "", "How many each click brings."),
            Parameter::number("spread", 0, 0, 20, "m",
                              "They land within this many metres of the click."),
            Parameter::number("headstart", 0, 0, 120, "s",
                              "Seconds of growth that each has had already.")},
           [](const Dab& dab) {
             return std::vector{dab.entry("founders", {"count", "spread", "headstart"})};
           },
           BrushTool::Subject::genome}};
}

}  // namespace biotope::garden
