#include "viewer/worlds/ocean/sea_conditions.hpp"

#include "core/text/strings.hpp"
#include "ocean/catalogue_editing.hpp"
#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {

SeaConditions::SeaConditions(WorldController& controller)
    : LivePanel(controller, std::chrono::milliseconds(1000)),
      settings_(controller.info().scenario.settings) {
  refresh_while_hidden();
  refresh();
}

Question SeaConditions::question() {
  return [this](const Session& session) {
    return [this, catalogue = ocean::catalogue_of(session.world()),
            settings = *session.world().settings()] {
      settings_ = settings;
      last_grown_ = {};
      if (std::exchange(catalogue_, catalogue).names() != catalogue.names() && on_new_organelles)
        on_new_organelles();
    };
  };
}

Scenario SeaConditions::scenario() const {
  const Schema& schema = controller_.kind().schema;
  Scenario water{controller_.kind().name, "the tank", "", 0, Settings(schema.parameters), {}, {}};
  for (const Parameter& parameter : schema.parameters) {
    if (!parameter.is_fixed) water.settings.set(parameter.key, settings_.value(parameter.key));
  }
  water.settings.set("rock.noise", false).set("vents.count", std::int64_t{0});
  water.settings.set("catalogue.kind", std::string("empty"));
  for (const ListSchema& list : schema.lists) water.lists[list.key] = {};
  for (std::size_t entry = 0; entry < catalogue_.names().size(); ++entry) {
    water.lists["organelles"].push_back(
        ocean::organelle_entry(catalogue_.name(entry), catalogue_.entries()[entry]));
  }
  return water;
}

Edit SeaConditions::fed_until_whole(Edit founders) const {
  const Attachment& genome = founders.files.at(founders.values.text("genome"));
  if (last_grown_.first != genome.bytes)
    last_grown_ = {genome.bytes, controller_.kind().portray(scenario(), genome, {}).growing_steps};
  if (last_grown_.second > 0) founders.values.set("fed_for", last_grown_.second);
  return founders;
}

void SeaConditions::release(const Attachment& genome, std::optional<Point> at) const {
  constexpr std::int64_t count = 10;
  Edit founders{"founders", Settings().set("count", count).set("energy", 2000.0), {}};
  founders.values.set("genome", genome.origin);
  founders.files[genome.origin] = genome;
  if (at) founders.values.set("at", *at).set("spread", 16.0);
  const std::string name = excerpt(genome.origin);
  controller_.edit({fed_until_whole(founders)}, qt("Release " + name));
  Q_EMIT controller_.released();
  if (at) return;
  // They are scattered over the sea, so the user would not find them.
  controller_.simulation().ask(
      &controller_, [&controller = controller_, name](const Session& session) -> Reply {
        const LoggedEdit* last = session.undoable();
        const std::vector<Birth> living = session.world().inspector().born_after(0);
        if (last == nullptr || last->label != "Release " + name || living.empty()) return [] {};
        return [&controller, name, newest = living.back().child] {
          controller.choose({newest}, true);
          controller.follow(Follow::chosen);
          Q_EMIT controller.show_panel("Inspector");
          Q_EMIT controller.inform(
              qt("Released ten of " + name + ". The view follows one of them."));
        };
      });
}

}  // namespace biotope::viewer
