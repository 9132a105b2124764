#include "viewer/worlds/ocean/sea_conditions.hpp"

#include "core/scenario/scenario_file.hpp"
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
      const bool has_new_organelles = catalogue_.names() != catalogue.names();
      const std::string before = print_scenario(scenario(), controller_.kind().schema);
      settings_ = settings;
      catalogue_ = catalogue;
      if (print_scenario(scenario(), controller_.kind().schema) != before) feeder_.forget();
      if (has_new_organelles && on_new_organelles) on_new_organelles();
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
  feeder_.feed(founders.values, founders.files, controller_.kind(), scenario());
  return founders;
}

void SeaConditions::release(const Attachment& genome, std::optional<Point> at) const {
  const Edit founders = release_of_ten(genome, at, controller_.extent());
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
