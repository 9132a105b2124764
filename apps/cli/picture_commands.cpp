#include "commands.hpp"
#include "console.hpp"
#include "lab/exports/exports.hpp"
#include "lab/portraits/forms.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::cli {

int forms(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  refuse_to_overwrite_a_run(arguments.output);
  const std::string& saved = arguments.subject;
  const LoadedWorld loaded =
      restore_world(world_kinds(), open_saved(saved, console), {.threads = 1}, console);
  if (!loaded.kind->show_forms)
    throw InputError({saved}, fmt::format("the {} draws no row of forms.", loaded.kind->name));
  const Descent descent = descent_in(loaded, arguments.genome, saved);
  save_picture(forms_along(descent, loaded, arguments.ancestors.value_or(usual_forms),
                           arguments.forms_width),
               arguments.output);
  return 0;
}

int film(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  FilmOptions options = arguments.film;
  options.seed = arguments.seed.value_or(1);
  make_film(world_kinds(), options, console);
  return 0;
}

}  // namespace biotope::cli
