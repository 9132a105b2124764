#include "viewer/panels/species_portraits.hpp"

#include "lab/portraits/descent.hpp"
#include "viewer/widgets/icons.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// A species' commonest genome changes often, and its look seldom.
constexpr int milliseconds_between_portraits = 8000;
constexpr std::size_t most_thumbnails = 1000;

}  // namespace

SpeciesPortraits::SpeciesPortraits(WorldController& controller, int side,
                                   std::function<void()> on_drawn)
    : controller_(controller), side_(side), on_drawn_(std::move(on_drawn)) {}

QIcon SpeciesPortraits::icon_of(const SpeciesSummary& species) const {
  const auto known = thumbnails_.find(species.name);
  return known != thumbnails_.end() && !known->second.icon.isNull() ? known->second.icon
                                                                    : dot_icon(qt(species.colour));
}

void SpeciesPortraits::draw_next(const std::vector<SpeciesSummary>& in_sight) {
  if (is_busy_ || !controller_.kind().portray) return;
  if (thumbnails_.size() > most_thumbnails) thumbnails_.clear();
  for (const SpeciesSummary& species : in_sight) {
    Thumbnail& thumbnail = thumbnails_[species.name];
    if (thumbnail.genome == species.member.genome ||
        (thumbnail.genome != 0 && controller_.is_running() &&
         !thumbnail.since_begun.hasExpired(milliseconds_between_portraits)))
      continue;
    thumbnail.genome = species.member.genome;
    thumbnail.since_begun.start();
    is_busy_ = true;
    controller_.simulation().ask_about_the_past(
        this, [this, species, scenario = &controller_.info().scenario](const Session& session) {
          return [this, species, home = home_of(session.world(), *scenario),
                  text = text_of_genome(species.member.genome, session.world(),
                                        session.branch().log())] { draw(species, home, text); };
        });
    return;
  }
}

void SpeciesPortraits::draw(const SpeciesSummary& species, const Scenario& home,
                            const std::string& genome) {
  const auto job = [this, species, home, genome, kind = &controller_.kind(),
                    side = side_](const PortraitThread::Draw& render) {
    const QImage image =
        render(kind->portray(home, {species.name, genome}, {side, species.colour}).scene);
    return [this, name = species.name, image] { finish(name, image); };
  };
  // Its disc will do for a genome that is forgotten.
  controller_.portraits().ask(this, "species", job,
                              [this, name = species.name](const QString&) { finish(name, {}); });
}

void SpeciesPortraits::finish(const std::string& name, const QImage& image) {
  is_busy_ = false;
  if (!image.isNull()) {
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
      icon.addPixmap(QPixmap::fromImage(image), mode);
    thumbnails_[name].icon = icon;
  }
  on_drawn_();
}

}  // namespace biotope::viewer
