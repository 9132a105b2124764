#include "ocean/edits/vents.hpp"

#include <algorithm>

#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"
#include "ocean/edits/edit_handlers.hpp"
#include "ocean/placing/placer.hpp"

namespace biotope::ocean {
namespace {

Vent& open_vent(Sea& sea, Place at, double width, double strength, bool grounded) {
  return sea.vents.emplace_back(Vent{at.x, at.y, settled(static_cast<float>(width)),
                                     settled(static_cast<float>(strength)),
                                     static_cast<u8>(grounded), 0});
}

bool is_chosen(const Vent& vent, std::size_t number, const Settings& entry) {
  if (entry.has("number")) return number == static_cast<std::size_t>(entry.whole("number"));
  return !entry.has("name") || folded(vent.name) == folded(trimmed(entry.text("name")));
}

}  // namespace

VentList::VentList(const std::vector<Vent>& vents) : count_(vents.size()) {
  for (const Vent& vent : vents) {
    awaited_ += vent.awaited;
    if (!vent.name.empty()) names_.push_back(vent.name);
  }
}

VentList::VentList(const Scenario& scenario)
    : count_(static_cast<std::size_t>(scenario.settings.whole("vents.count"))) {
  for (const Settings& entry : scenario.lists.at("place.vent")) add(entry);
}

void VentList::add(const Settings& entry) {
  if (awaited_ > 0) {
    --awaited_;
  } else {
    ++count_;
  }
  if (entry.has("name")) names_.push_back(new_name(entry, {}));
}

void VentList::check_choice(const Settings& entry) const {
  if (entry.has("name") && entry.has("number"))
    throw InputError(entry.origin("name"), "choose a vent by 'name' or by 'number', not by both.");
  if (entry.has("name")) place_named(entry.text("name"), names_, "vent", entry.origin("name"));
  if (!entry.has("number") || static_cast<std::size_t>(entry.whole("number")) <= count_) return;
  throw InputError(entry.origin("number"), fmt::format("there is no vent {}: the sea has {}.",
                                                       entry.whole("number"), count_));
}

void add_vent(const EditContext& context) {
  const Settings& entry = context.entry;
  Vent& vent = open_vent(context.sea, context.sea.place_of(entry.point("at")),
                         entry.number("width"), entry.number("strength"), entry.flag("grounded"));
  if (entry.has("name")) vent.name = new_name(entry, {});
}

void change_vents(const EditContext& context) {
  const Settings& entry = context.entry;
  VentList(context.sea.vents).check_choice(entry);
  const float strength = settled(static_cast<float>(entry.number("strength")));
  for (std::size_t number = 0; Vent & vent : context.sea.vents) {
    if (is_chosen(vent, ++number, entry)) vent.strength = strength;
  }
}

void open_vents(Sea& sea, const Settings& settings) {
  const i64 vents = settings.whole("vents.count");
  const bool on_floor = settings.text("vents.placement") == "floor";
  for (i64 index = 0; index < vents; ++index) {
    Dice dice = dice_for(sea.key(FOR_VENT_SITES), static_cast<u64>(index));
    const double x = (static_cast<double>(index) + 0.2 + 0.6 * roll_unit(&dice)) * sea.rock.width /
                     static_cast<double>(vents);
    const float radius = sea.laws.bubble_radius;
    open_vent(sea, on_floor ? sea_bed_at(sea, x, radius) : open_water(sea, radius, dice),
              settings.number("vents.width"), 1, on_floor);
  }
}

void reserve_vent_numbers(Sea& sea, std::size_t former_count, const std::vector<Event>& schedule) {
  if (sea.vents.size() == former_count) return;
  std::ptrdiff_t missing = -std::ranges::count(sea.vents, 1, &Vent::awaited);
  for (const Event& event : schedule) {
    if (event.is_still_to_come(sea.step))
      missing += std::ranges::count(event.edits, "place.vent", &Edit::list);
  }
  if (missing <= 0) return;
  Vent awaited{};
  awaited.is_removed = true;
  awaited.awaited = 1;
  sea.vents.insert(sea.vents.begin() + static_cast<std::ptrdiff_t>(former_count),
                   static_cast<std::size_t>(missing), awaited);
}

void take_reserved_vent_number(Sea& sea) {
  const auto reserved = std::ranges::find(sea.vents, 1, &Vent::awaited);
  if (reserved == sea.vents.end()) return;
  *reserved = std::move(sea.vents.back());
  sea.vents.pop_back();
}

}  // namespace biotope::ocean
