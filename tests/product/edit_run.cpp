// edit_run SCENARIO EDITS OUT: a run folder as the window saves it, with those edits made by hand
// half way through. keep_samples.py uses it, since no command edits by hand.
#include <iostream>

#include "core/scenario/scenario_file.hpp"
#include "fixtures/scratch.hpp"
#include "lab/session/session.hpp"
#include "lab/world_kinds.hpp"
#include "system/files.hpp"

int main(int count, char** arguments) try {
  using namespace biotope;
  if (count != 4) throw InputError("usage: edit_run SCENARIO EDITS OUT");
  const test::Scratch autosave;
  RunListener silent;
  const Scenario scenario = load_scenario(arguments[1], world_kinds());
  Session session =
      Session::start({world_kinds(), {autosave / "open"}, {}, &silent, false}, scenario, 1);
  while (session.now().step < scenario.steps / 2) session.step();
  for (const Edit& edit : parse_edits(read_text_file(arguments[2]), *session.loaded().kind))
    session.edit(edit, edit.list);
  while (session.now().step < scenario.steps) session.step();
  session.save(arguments[3]);
  session.close();
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
