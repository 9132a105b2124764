// What the garden's tools do with the mouse. The forms hold the options that garden_kit.cpp lists.
#pragma once

#include <memory>
#include <string_view>

#include "viewer/solid_hand.hpp"

namespace biotope::viewer {

class Desk;
class Form;
class GenomePanel;

// The garden's `Thing::kind`s.
inline constexpr std::string_view part_kind = "part";
inline constexpr std::string_view roof_kind = "roof";

std::unique_ptr<SolidHand> make_planter(Desk& desk, const Form& options, const GenomePanel& panel);
std::unique_ptr<SolidHand> make_pusher(Desk& desk, const Form& options);
std::unique_ptr<SolidHand> make_pruner(Desk& desk);
std::unique_ptr<SolidHand> make_grafter(Desk& desk);
std::unique_ptr<SolidHand> make_roofer(Desk& desk, const Form& options);

}  // namespace biotope::viewer
