#include <algorithm>

#include "core/scenario/scenario_file.hpp"
#include "lab/portraits/descent.hpp"
#include "lab/report/sections.hpp"
#include "render/offscreen_renderer.hpp"

namespace biotope::report {
namespace {

constexpr int portrait_side = 224;
/// Each takes a trial in the tank. The firsts are always among them.
constexpr std::size_t most_portraits = 40;

class ChronicleWriter {
 public:
  ChronicleWriter(const LoadedWorld& loaded, const RunLog& log, bool draws_pictures)
      : world_(*loaded.world), log_(log) {
    if (!loaded.kind->portray || !draws_pictures) return;
    tracer_.emplace(*loaded.kind, home_of(world_, loaded.scenario()));
    try {
      renderer_.emplace();
    } catch (const NoOpenGl&) {
      return;  // The note on the other pictures says why.
    }
  }

  std::string item_of(const ChronicleEntry& entry) {
    const bool is_a_first = world_.chronicle_terms().trait(entry.kind) != nullptr;
    const Descent descent = tracer_ && (is_a_first || ++portraits_ <= most_portraits)
                                ? descent_of(entry.specimen.genome, world_, &log_)
                                : Descent();
    std::string picture;
    std::string findings;
    if (!descent.empty()) {
      const Portrait portrait =
          tracer_->portrait_of(descent.back(), {renderer_ ? portrait_side : 0, entry.colour});
      if (renderer_ && portrait.scene.view.width > 0) {
        picture = fmt::format("<img alt='Its portrait' src='{}'>",
                              data_address(renderer_->render(portrait.scene)));
      }
      findings = fmt::format("<p>Genome {}, grown alone: {}</p>", entry.specimen.genome,
                             escaped(portrait.description));
      if (is_a_first) findings += mutation_behind(entry.kind, descent);
    }
    return fmt::format("<li{}>{}<div><small>Step {} · {}</small><h3>{}</h3>{}</div></li>\n",
                       is_a_first ? " class='first'" : "", picture, grouped(entry.step),
                       escaped(entry.kind), escaped(clipped(entry.text, 400)), findings);
  }

 private:
  std::string mutation_behind(const std::string& trait, const Descent& descent) {
    const std::optional<TraitOrigin> origin = tracer_->origin_of(trait, descent);
    if (!origin) return "";
    std::string lines;
    for (const DiffLine& line : origin->changes) lines += line_html(line);
    return fmt::format("<p>{}, by this mutation:</p><pre class='diff'>{}</pre>",
                       escaped(headline_of(*origin, world_.chronicle_terms())), lines);
  }

  const World& world_;
  const RunLog& log_;
  std::optional<TraitTracer> tracer_;
  std::optional<OffscreenRenderer> renderer_;
  std::size_t portraits_ = 0;
};

}  // namespace

Section chronicle_section(const LoadedWorld& loaded, const RunLog& log, bool draws_pictures) {
  std::vector<ChronicleEntry> entries = log.chronicle().stored();
  std::erase_if(entries, [&](const ChronicleEntry& it) { return it.step > loaded.now().step; });
  Section section{"chronicle", "What happened", ""};
  if (entries.empty()) return section;
  ChronicleWriter writer(loaded, log, draws_pictures);
  for (const ChronicleEntry& entry : entries) section.body += writer.item_of(entry);
  section.body = "<ol class='chronicle'>" + section.body + "</ol>";
  return section;
}

}  // namespace biotope::report
