#include "lab/portraits/forms.hpp"

#include "core/text/strings.hpp"

namespace biotope {

Scene forms_along(const Descent& descent, const LoadedWorld& loaded, std::size_t count, int width) {
  std::vector<CaptionedGenome> genomes;
  for (const Ancestor& it : descent.size() <= count ? descent : evenly_spaced(descent, count)) {
    genomes.push_back({{fmt::format("genome {}", it.id), it.text},
                       it.parent == 0 ? "founder" : "step " + grouped(it.origin_step)});
  }
  return loaded.kind->show_forms(home_of(*loaded.world, loaded.scenario()), genomes, width);
}

}  // namespace biotope
