#include "commands.hpp"

#include <algorithm>
#include <iostream>

#include "console.hpp"
#include "core/scenario/scenario_file.hpp"
#include "lab/exports/exports.hpp"
#include "lab/json.hpp"
#include "lab/loading/file_check.hpp"
#include "lab/report/report.hpp"
#include "lab/sharing/shared_page.hpp"
#include "lab/world_kinds.hpp"
#include "option_values.hpp"

namespace biotope::cli {
namespace {

std::string shell_quoted(const std::string& word) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
  if (word.find_first_not_of(harmless) == std::string::npos) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string resume_command(const std::string& folder, const RunOptions& options) {
  std::string command = "biotope resume " + shell_quoted(folder);
  if (options.steps) command += fmt::format(" --steps {}", *options.steps);
  if (options.minutes) command += fmt::format(" --minutes {}", *options.minutes);
  if (options.forever) command += " --forever";
  if (!options.until.empty()) command += " --until " + shell_quoted(options.until);
  if (options.snapshot_every)
    command += fmt::format(" --snapshot-every {}", *options.snapshot_every);
  if (options.autosave != RunOptions().autosave)
    command += fmt::format(" --autosave {}", options.autosave);
  return command;
}

void print(const Summary& summary, const Arguments& arguments) {
  std::cout << (arguments.as_json ? to_json(summary) : to_text(summary));
}

int run_with_console(const Arguments& arguments, const std::function<Summary(RunListener&)>& work) {
  Console console(arguments.is_quiet);
  catch_stop_signals();
  Summary summary;
  try {
    summary = work(console);
  } catch (const ScriptError& failure) {
    throw InputError(
        fmt::format("{} A run keeps its own copy of a script, so go on with a mended one by: {} {}",
                    failure.what(), resume_command(console.folder(), arguments.options),
                    failure.mending_option));
  } catch (const std::runtime_error& failure) {
    if (console.folder().empty()) throw;
    const std::string resume = resume_command(console.folder(), arguments.options);
    const std::string advice =
        dynamic_cast<const DeviceError*>(&failure) != nullptr
            ? fmt::format("The same world goes on on the processor with: {} --backend simd", resume)
            : "Once the cause is mended, go on with: " + resume;
    throw std::runtime_error(
        fmt::format("{}\nWhat was saved before is safe. {}", failure.what(), advice));
  }
  console.clear();
  if (summary.ending && arguments.as_json) {
    console.tell(fmt::format("Ended at step {}: {}.", summary.step, *summary.ending));
  }
  print(summary, arguments);
  const bool lacks_its_video = summary.video != arguments.options.video.path;
  if (!summary.was_interrupted) return lacks_its_video ? 1 : 0;
  std::cerr << fmt::format("Stopped and saved at step {}. Go on with: {}\n", summary.step,
                           resume_command(summary.out, arguments.options));
  return 128 + stop_signal();
}

LoadedWorld load_saved(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  return restore_world(world_kinds(), open_saved(arguments.subject, console), {}, console);
}

}  // namespace

int run(const Arguments& arguments) {
  if (can_only_be_a_saved_world(arguments.subject, world_kinds())) {
    throw InputError({arguments.subject}, "is a saved world. Go on from it with 'biotope resume'.");
  }
  return run_with_console(arguments, [&](RunListener& listener) {
    return run_scenario(world_kinds(), arguments.subject, arguments.seed.value_or(1),
                        arguments.options, listener);
  });
}

int resume(const Arguments& arguments) {
  return run_with_console(arguments, [&](RunListener& listener) {
    if (arguments.seed)
      return replay_run(world_kinds(), arguments.subject, *arguments.seed, arguments.options,
                        listener);
    return resume_run(world_kinds(), arguments.subject, arguments.options, listener);
  });
}

int sweep(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  catch_stop_signals();
  const SweepSummary summary =
      run_sweep(world_kinds(), arguments.subject, arguments.sweep, arguments.options, console);
  console.clear();
  std::cout << (arguments.as_json ? to_json(summary) : to_text(summary));
  if (summary.finished == summary.runs) return 0;
  std::cerr << "The same command takes up the unfinished runs again. A changed scenario needs a "
               "new folder.\n";
  return stop_signal() != 0 ? 128 + stop_signal() : 1;
}

int check(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::string verdict = check_file(world_kinds(), arguments.subject, console);
  console.clear();
  std::cout << arguments.subject << ": " << verdict << '\n';
  return 0;
}

int inspect(const Arguments& arguments) {
  Summary summary = summarise(load_saved(arguments));
  summary.out = is_folder(arguments.subject)
                    ? arguments.subject
                    : RunPaths::around(arguments.subject).value_or(RunPaths{}).folder;
  print(summary, arguments);
  return 0;
}

int render(const Arguments& arguments) {
  refuse_to_overwrite_a_run(arguments.output);
  const LoadedWorld loaded = load_saved(arguments);
  if (arguments.island) show_island(*arguments.island, loaded);
  save_picture(loaded.world->scene(render_request(arguments, loaded)), arguments.output);
  return 0;
}

int report_run(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  std::cout << report_on_run(world_kinds(), arguments.subject, console) + '\n';
  return 0;
}

int share_page(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::uint64_t step = share(
      world_kinds(),
      {arguments.subject, arguments.seed, arguments.options.overrides, arguments.output}, console);
  std::cout << fmt::format("{} opens in a browser, and goes on from step {}.\n", arguments.output,
                           step);
  return 0;
}

int export_data(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  export_saved(world_kinds(),
               {arguments.subject, arguments.what, arguments.diet, arguments.output,
                arguments.genome, arguments.options.overrides},
               std::cout, console);
  return 0;
}

int portrait(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const PortraitResult result = make_portrait(world_kinds(), arguments.portrait, console);
  std::cout << (arguments.as_json ? to_json(result) : to_text(result));
  return 0;
}

int bench(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::vector<BenchRow> rows = bench_machine(
      world_kinds(), arguments.bench,
      [&](const std::string& engine) { console.tell(fmt::format("Timing {}.", engine)); });
  const std::string program = "biotope " BIOTOPE_VERSION;
  std::cout << (arguments.as_json ? to_json(rows, arguments.bench, program)
                                  : to_text(rows, arguments.bench, program));
  return std::ranges::all_of(rows, &std::string::empty, &BenchRow::fault) ? 0 : 1;
}

int list_or_check_devices(const Arguments& arguments) {
  const Engine& engine = arguments.options.engine;
  if (!engine.device) return devices(arguments);
  // No sea is made on a device until that has passed.
  const Scenario sea = load_scenario("ocean/tank", world_kinds());
  const std::string name = start_world(world_kinds(), sea, 1, engine).world->engine().device_name;
  std::cout << (arguments.as_json ? json::object({{"device", json::text(name)}})
                                  : name + " passes the self-check.")
            << '\n';
  return 0;
}

}  // namespace biotope::cli
