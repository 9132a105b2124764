#include "commands.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "console.hpp"
#include "core/text.hpp"
#include "lab/check.hpp"
#include "lab/stepping.hpp"
#include "lab/worlds.hpp"

namespace biotope::cli {
namespace {

namespace fs = std::filesystem;

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::string for_the_shell(const std::string& word) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
  if (word.find_first_not_of(harmless) == std::string::npos) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string resume_command(const std::string& folder, const RunOptions& options) {
  std::string command = "biotope resume " + for_the_shell(folder);
  if (options.steps) command += fmt::format(" --steps {}", *options.steps);
  if (options.minutes) command += fmt::format(" --minutes {}", *options.minutes);
  if (options.forever) command += " --forever";
  if (options.snapshot_every != RunOptions().snapshot_every) {
    command += fmt::format(" --snapshot-every {}", options.snapshot_every);
  }
  return command;
}

void print(const Summary& summary, const Arguments& arguments) {
  std::cout << (arguments.as_json ? to_json(summary) : to_text(summary));
}

int run_watched(const Arguments& arguments, const std::function<Summary(Watcher&)>& work) {
  Console console(arguments.is_quiet);
  catch_stop_signals();
  Summary summary;
  try {
    summary = work(console);
  } catch (const std::runtime_error& failure) {
    if (console.folder().empty()) throw;
    throw std::runtime_error(
        fmt::format("{}\nWhat was saved before is safe. Once the cause is mended, go on with: {}",
                    failure.what(), resume_command(console.folder(), arguments.options)));
  }
  console.clear();
  if (summary.ending && arguments.as_json) {
    console.tell(fmt::format("Ended at step {}: {}.", summary.step, *summary.ending));
  }
  print(summary, arguments);
  if (!summary.was_interrupted) return 0;
  std::cerr << fmt::format("Stopped and saved at step {}. Go on with: {}\n", summary.step,
                           resume_command(summary.out, arguments.options));
  return 128 + stop_signal();
}

LoadedWorld load_saved(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  return restore_world(world_kinds(), open_saved(arguments.subject, console), {}, console);
}

/// A slip of tab completion must not put a picture or a table in the place of a saved world.
void refuse_to_overwrite_a_run(const std::string& output) {
  if (Snapshot::is_one(output) || fs::path(output).filename() == "run.sqlite") {
    throw InputError({output}, "is part of a saved run, and is never overwritten.");
  }
}

void write_output(const std::string& output, const std::function<void(std::ostream&)>& write) {
  if (output.empty() || output == "-" || output == "/dev/stdout") {
    write(std::cout);
  } else {
    write_atomically(output, write);
  }
}

}  // namespace

int run(const Arguments& arguments) {
  if (Snapshot::is_one(arguments.subject) || !RunPaths{arguments.subject}.snapshots().empty()) {
    throw InputError({arguments.subject}, "is a saved world. Go on from it with 'biotope resume'.");
  }
  return run_watched(arguments, [&](Watcher& watcher) {
    return run_scenario(world_kinds(), arguments.subject, arguments.seed, arguments.options,
                        watcher);
  });
}

int resume(const Arguments& arguments) {
  return run_watched(arguments, [&](Watcher& watcher) {
    return resume_run(world_kinds(), arguments.subject, arguments.options, watcher);
  });
}

int check(const Arguments& arguments) {
  Console console(arguments.is_quiet);
  const std::string verdict = check_file(world_kinds(), arguments.subject, console);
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
  save_picture(*load_saved(arguments).world, arguments.output, arguments.width, arguments.height,
               arguments.region);
  return 0;
}

int export_data(const Arguments& arguments) {
  refuse_to_overwrite_a_run(arguments.output);
  const std::string what = lower_case(arguments.what);
  if (what == "stats" && is_folder(arguments.subject)) {
    const std::optional<RunLog> log = RunPaths{arguments.subject}.read_log();
    if (!log) throw InputError({arguments.subject}, "holds no run.sqlite with statistics.");
    write_output(arguments.output, [&](std::ostream& out) { log->write_csv(out); });
    return 0;
  }
  const LoadedWorld loaded = load_saved(arguments);
  std::vector<std::string> known = loaded.kind->exports;
  known.insert(known.begin(), "stats");
  if (std::ranges::count(known, what) == 0) {
    throw InputError(fmt::format("unknown export '{}'.{} The {} has: {}.", excerpt(arguments.what),
                                 suggestion(what, known), loaded.kind->name, joined(known)));
  }
  write_output(arguments.output, [&](std::ostream& out) {
    if (what == "stats") {
      write_statistics_csv(*loaded.world, out);
    } else {
      loaded.world->write_export(what, out);
    }
  });
  return 0;
}

}  // namespace biotope::cli
