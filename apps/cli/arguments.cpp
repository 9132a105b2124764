#include "arguments.hpp"

#include <CLI/CLI.hpp>

#include "commands.hpp"
#include "core/parameters/value_parsing.hpp"
#include "core/text/strings.hpp"
#include "core/world/island.hpp"
#include "lab/world_kinds.hpp"
#include "option_values.hpp"
#include "usage.hpp"

namespace biotope::cli {
namespace {

constexpr const char* saved_help = "A snapshot, or a run folder (its newest sound snapshot)";

/// An option that is read and checked just as a scenario's key is.
template <class T, class Into>
CLI::Option* add_checked(CLI::App& command, const Parameter& parameter, const char* placeholder,
                         Into& into) {
  const auto take = [parameter, &into](const std::string& text) {
    into = std::get<T>(checked_value(parameter, text, parameter.key, {}));
  };
  return command.add_option_function<std::string>(parameter.key, take, parameter.meaning)
      ->type_name(placeholder);
}

Usage usage_of(const CLI::App& command) {
  Usage usage{command.get_name(), command.get_description(), command.get_footer()};
  for (const CLI::Option* option : command.get_options()) {
    Usage::Option& described = usage.options.emplace_back();
    for (const std::string& name : option->get_snames()) described.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) described.names.push_back("--" + name);
    described.is_positional = described.names.empty();
    if (described.is_positional) described.names.push_back(option->get_name());
    if (option->get_items_expected_max() > 0) described.placeholder = option->get_type_name();
    described.meaning = option->get_description();
    described.is_required = option->get_required();
  }
  for (const CLI::App* inner : command.get_subcommands({}))
    usage.commands.push_back(usage_of(*inner));
  return usage;
}

class ArgumentParser {
 public:
  explicit ArgumentParser(Arguments& arguments) : arguments_(arguments) {
    app_.set_version_flag("--version", "biotope " BIOTOPE_VERSION);
    app_.footer("Example:\n  biotope run ocean --minutes 1\n\nEach command has its own --help.");
    app_.require_subcommand(0, 1);
    app_.option_defaults()->take_last();
    add_run_and_resume();
    add_sweep();
    add_view();
    add_share();
    add_listings();
    add_bench();
    add_readers();
    add_portrait();
    add_forms();
    add_film();
    add_contests();
  }

  [[nodiscard]] const CLI::App& app() const { return app_; }

  /// False if there is nothing more to do.
  bool parse(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return false;
    } catch (const CLI::ParseError& fault) {
      throw InputError(explain(fault));
    }
    if (arguments_.command == nullptr) throw InputError("a command is needed.\n\n" + app_.help());
    return true;
  }

 private:
  CLI::App& add_command(const char* name, int (*action)(const Arguments&), const char* description,
                        const std::string& example, RankUse rank_use = RankUse::none) {
    CLI::App& command = *app_.add_subcommand(name, description);
    command.footer("Example:\n  biotope " + example);
    command.callback([this, action, rank_use] {
      arguments_.command = action;
      arguments_.rank_use = rank_use;
    });
    command.add_flag("-q,--quiet", arguments_.is_quiet, "Show no progress");
    return command;
  }

  void add_subject(CLI::App& command, const char* name, const char* description) {
    command.add_option(name, arguments_.subject, description)->required()->type_name("");
  }

  void add_json(CLI::App& command) {
    command.add_flag("--json", arguments_.as_json, "Print JSON, and nothing else");
  }

  void add_run_options(CLI::App& command) {
    RunOptions& options = arguments_.options;
    CLI::Option* steps = add_steps(command, options);
    CLI::Option* minutes = add_checked<double>(
        command, Parameter::number("--minutes", 0, 0, 1e9, "", "Stop after this much wall time"),
        "M", options.minutes);
    command.add_flag("--forever", options.forever, "Run until interrupted")
        ->excludes(steps)
        ->excludes(minutes);
    add_until(command, options);
    add_overrides(command, options.overrides);
    command.add_option("--out", options.out, "The run folder (default: a new one under runs/)")
        ->type_name("DIR");
    add_saving_options(command, options);
    add_engine_options(command, options.engine);
    command.add_flag("--profile", options.engine.profiles, "Report the time spent in each phase");
    command.add_flag_callback(
        "--no-picture", [&options] { options.draws_picture = false; },
        "Draw no pictures, for final.png or the report");
    command.add_flag_callback(
        "--no-report", [&options] { options.writes_report = false; }, "Do not write report.html");
    add_video_options(command, options.video);
    add_json(command);
  }

  static void add_until(CLI::App& command, RunOptions& options) {
    command
        .add_option("--until", options.until,
                    "Stop sooner: at an entry in the chronicle, such as predator, or at a value of "
                    "a statistic, such as 'cells>2000'")
        ->type_name("EVENT");
  }

  static void add_genome(CLI::App& command, std::optional<std::uint64_t>& genome) {
    add_checked<std::int64_t>(
        command,
        Parameter::whole(
            "--genome", 1, 1, 1e18, "",
            "Which genome of a saved world (default: the champion, or else the commonest)"),
        "ID", genome);
  }

  static CLI::Option* add_steps(CLI::App& command, RunOptions& options) {
    return add_checked<std::int64_t>(
        command,
        Parameter::whole("--steps", 0, 0, 1e18, "",
                         "Stop when the step counter reaches N (default: the scenario's steps)"),
        "N", options.steps);
  }

  static void add_saving_options(CLI::App& command, RunOptions& options) {
    add_checked<std::int64_t>(
        command,
        Parameter::whole("--snapshot-every", 0, 0, 1e18, "",
                         fmt::format("Steps between snapshots, all kept; 0: first and last only "
                                     "(default: {}, thinned with age)",
                                     default_snapshot_every)),
        "N", options.snapshot_every);
    add_checked<double>(
        command,
        Parameter::number("--autosave", 0, 0, 1e9, "",
                          fmt::format("Most seconds between snapshots; 0: no limit (default: {})",
                                      options.autosave)),
        "SECONDS", options.autosave);
  }

  static void add_seeds(CLI::App& command, SeedList& seeds, const std::string& meaning) {
    command
        .add_option_function<std::string>(
            "--seeds", [&seeds](const std::string& text) { seeds = SeedList(text); }, meaning)
        ->type_name("LIST");
  }

  static void add_video_options(CLI::App& command, VideoOptions& video) {
    CLI::Option* path = command.add_option("--video", video.path, "Film the run, with ffmpeg")
                            ->type_name("FILE.mp4");
    const std::string every = fmt::format("Steps for each frame (default: {})", video.every);
    add_checked<std::int64_t>(command, Parameter::whole("--video-every", 1, 1, 1e18, "", every),
                              "N", video.every)
        ->needs(path);
    add_video_size(command, "--video-size", video)->needs(path);
  }

  static CLI::Option* add_video_size(CLI::App& command, const char* name, VideoOptions& video) {
    const auto take_size = [name, &video](const std::string& text) {
      parse_size(text, name, video.width, video.height);
    };
    return command
        .add_option_function<std::string>(
            name, take_size,
            fmt::format("In pixels; W alone follows the world's shape (default: {})", video.width))
        ->type_name("WxH");
  }

  static void add_overrides(CLI::App& command, std::vector<std::string>& overrides) {
    command.add_option("--set", overrides, "Override a scenario key; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->take_all();
  }

  static void add_threads_and_backend(CLI::App& command, Engine& engine) {
    add_checked<std::int64_t>(
        command, Parameter::whole("--threads", 1, 1, 1024, "", "Threads (default: all cores)"), "N",
        engine.threads);
    add_checked<std::string>(command,
                             Parameter::choice("--backend", Engine::backends(),
                                               "auto (default), scalar, simd or opencl"),
                             "NAME", engine.backend);
  }

  static void add_engine_options(CLI::App& command, Engine& engine) {
    add_threads_and_backend(command, engine);
    command
        .add_option("--target", engine.target, "A vector instruction set from 'biotope devices'")
        ->type_name("NAME");
    add_checked<std::int64_t>(command,
                              Parameter::whole("--device", 0, 0, 65535, "",
                                               "An OpenCL device's number from 'biotope devices'"),
                              "N", engine.device);
    add_work_group(command, engine);
  }

  static CLI::Option* add_work_group(CLI::App& command, Engine& engine) {
    return add_checked<std::int64_t>(
        command,
        Parameter::whole("--work-group", 256, 16, 1024, "",
                         "OpenCL work-items in a group: a power of two"),
        "N", engine.work_group);
  }

  void add_seed(CLI::App& command,
                const char* meaning = "The same seed gives the same world (default: 1)") {
    command
        .add_option_function<std::string>(
            "--seed", [this](const std::string& text) { arguments_.seed = parse_seed(text); },
            meaning)
        ->type_name("N");
  }

  void add_view() {
    CLI::App& view = add_command("view", &cli::view, "Open the window", "view ocean/reef --seed 7");
    view.add_option("WORLD", arguments_.subject,
                    "A scenario, genome, script, snapshot, run or sweep (default: the gallery)")
        ->type_name("");
    add_seed(view);
    add_overrides(view, arguments_.options.overrides);
    add_engine_options(view, arguments_.options.engine);
  }

  void add_share() {
    CLI::App& share =
        add_command("share", &share_page, "Write one HTML file in which a world goes on living",
                    "share runs/ocean-origins-1 -o sea.html", RankUse::for_reading);
    add_subject(share, "WORLD", "A snapshot, a run folder, a scenario or a genome");
    share.add_option("-o,--output", arguments_.output, "The file to write")
        ->required()
        ->type_name("FILE.html");
    add_seed(share);
    add_overrides(share, arguments_.options.overrides);
  }

  void add_run_and_resume() {
    CLI::App& run = add_command("run", &cli::run, "Run a scenario into a run folder",
                                "run ocean/vents --seed 7 --steps 20000 --set mutation.rate=0.1",
                                RankUse::for_stepping);
    add_subject(run, "SCENARIO", "A TOML file, or a built-in such as ocean/vents or just ocean");
    add_seed(run);
    add_run_options(run);

    CLI::App& resume =
        add_command("resume", &cli::resume, "Go on from a saved world",
                    "resume runs/ocean-origins-1 --steps 100000", RankUse::for_stepping);
    add_subject(resume, "SAVED", saved_help);
    add_seed(resume, "Replay with other chance from here on, in a new run folder");
    add_run_options(resume);
  }

  void add_sweep() {
    CLI::App& sweep =
        add_command("sweep", &cli::sweep, "Run a grid of values with many seeds, into one table",
                    "sweep ocean/vents --vary mutation.rate=0,0.1,0.3 --seeds 1..5 --out rates",
                    RankUse::for_stepping);
    add_subject(sweep, "SCENARIO", "A TOML file, a built-in, or a saved world to replay");
    RunOptions& options = arguments_.options;
    sweep.add_option("--vary", arguments_.sweep.varied, "A key and its values; repeatable")
        ->type_name("KEY=V1,V2")
        ->allow_extra_args(false)
        ->take_all();
    add_seeds(sweep, arguments_.sweep.seeds,
              "For each combination, as in 3 or 1,2,7 (default: 1..10)");
    sweep.add_option("--out", options.out, "The sweep's folder; what it holds is not run again")
        ->required()
        ->type_name("DIR");
    add_steps(sweep, options);
    add_until(sweep, options);
    sweep.add_flag("--series", arguments_.sweep.writes_series,
                   "Also write every run's statistics over time, as series.csv");
    add_overrides(sweep, options.overrides);
    add_saving_options(sweep, options);
    add_threads_and_backend(sweep, options.engine);
    add_checked<std::int64_t>(
        sweep,
        Parameter::whole("--jobs", 1, 1, 1024, "",
                         "Runs at once on each rank (default: one for each thread)"),
        "N", arguments_.sweep.jobs);
    add_json(sweep);
  }

  void add_listings() {
    add_json(add_command("list", &list, "Name the built-in scenarios and genomes", "list"));
    CLI::App& show = add_command("show", &cli::show, "Print a scenario or genome, ready to edit",
                                 "show ocean/tank > mine.toml");
    add_subject(show, "NAME", "A built-in scenario or genome, or a scenario file");
    show.add_flag("--reference", arguments_.as_reference,
                  "Print the manual's page of its world's keys instead");
    CLI::App& devices =
        add_command("devices", &list_or_check_devices,
                    "Name the vector instruction sets and OpenCL devices found", "devices");
    Engine& engine = arguments_.options.engine;
    CLI::Option* check = add_checked<std::int64_t>(
        devices,
        Parameter::whole("--check", 0, 0, 65535, "",
                         "Give that OpenCL device the self-check instead"),
        "N", engine.device);
    add_work_group(devices, engine)->needs(check);
    add_json(devices);
  }

  void add_bench() {
    CLI::App& bench =
        add_command("bench", &cli::bench,
                    "Check and time this machine's back ends, in about a minute", "bench");
    add_checked<std::int64_t>(
        bench, Parameter::whole("--cells", 1, 1000, 5e7, "", "Of the large sea (default: 100000)"),
        "N", arguments_.bench.cells);
    add_checked<double>(
        bench, Parameter::number("--seconds", 1, 0, 3600, "", "For each timing (default: 2)"), "S",
        arguments_.bench.seconds);
    add_json(bench);
  }

  void add_readers() {
    add_subject(add_command("check", &check, "Validate a file without running it", "check my.toml"),
                "FILE", "A scenario, genome, PNG map, snapshot or run folder");

    CLI::App& inspect = add_command("inspect", &cli::inspect, "Print the summary of a saved world",
                                    "inspect runs/ocean-origins-1 --json", RankUse::for_reading);
    add_subject(inspect, "SAVED", saved_help);
    add_json(inspect);

    CLI::App& render = add_command("render", &cli::render, "Draw a saved world, with no display",
                                   "render runs/ocean-origins-1 -o sea.png --size 3840x2160",
                                   RankUse::for_reading);
    add_subject(render, "SAVED", saved_help);
    render.add_option("-o,--output", arguments_.output, "The picture to write")
        ->required()
        ->type_name("FILE.png");
    render
        .add_option_function<std::string>(
            "--size",
            [this](const std::string& text) {
              parse_size(text, "--size", arguments_.width, arguments_.height);
            },
            fmt::format("In pixels; W alone follows the world's shape (default: {})",
                        default_picture_width))
        ->type_name("WxH");
    render
        .add_option_function<std::string>(
            "--region", [this](const std::string& text) { arguments_.region = parse_region(text); },
            "Zoom in on this part of a flat world, in its units (default: all of it)")
        ->type_name("LEFT,BOTTOM,RIGHT,TOP");
    render
        .add_option_function<std::string>(
            "--camera", [this](const std::string& text) { arguments_.camera = parse_camera(text); },
            "Where to stand in a 3D world, in degrees and metres (default: a view of all that "
            "lives)")
        ->type_name("AZIMUTH,ELEVATION,DISTANCE[,X,Y,Z]");
    add_checked<std::int64_t>(
        render, Parameter::whole("--island", 1, 1, most_islands, "", "Which of an ocean's islands"),
        "N", arguments_.island);
    render
        .add_option("--overlay", arguments_.overlays,
                    "Also draw this, such as the garden's light or water; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->take_all();

    add_subject(add_command("report", &report_run, "Write report.html in a run folder",
                            "report runs/ocean-origins-1", RankUse::for_reading),
                "RUN", "A run folder, whose run may still be going");

    CLI::App& exporting =
        add_command("export", &export_data, "Write a run's tables, genomes or family tree",
                    "export runs/ocean-origins-1 stats -o stats.csv", RankUse::for_reading);
    add_subject(exporting, "SAVED", saved_help);
    exporting
        .add_option(
            "WHAT", arguments_.what,
            "stats, counts, diversity, chronicle, dominant, genome, genomes, phylogeny, newick, "
            "descent, or the world's own, such as cells")
        ->required()
        ->type_name("");
    exporting
        .add_option("-o,--output", arguments_.output,
                    "The file (default: standard output); for genomes, a folder")
        ->type_name("PATH");
    exporting
        .add_option("--diet", arguments_.diet, "Only genomes that live on bubbles, corpses or prey")
        ->type_name("FOOD");
    add_genome(exporting, arguments_.genome);
    add_overrides(exporting, arguments_.options.overrides);
  }

  void add_portrait() {
    PortraitOptions& options = arguments_.portrait;
    CLI::App& command =
        add_command("portrait", &portrait, "Grow a genome alone, and say what it does",
                    "portrait hunter -o hunter.png", RankUse::for_reading);
    command
        .add_option("GENOME", options.subject, "A genome file, a built-in genome, or a saved world")
        ->required()
        ->type_name("");
    add_genome(command, options.genome);
    command
        .add_option("--in", options.scenario, "The scenario whose laws a lone genome grows under")
        ->type_name("SCENARIO");
    command
        .add_option("-o,--output", options.picture, "Also draw it, as a card that holds the genome")
        ->type_name("FILE.png");
    add_checked<std::int64_t>(
        command,
        Parameter::whole("--size", 512, 16, 4096, "",
                         fmt::format("The picture's side, in pixels (default: {})", options.side)),
        "N", options.side);
    add_json(command);
  }

  void add_forms() {
    CLI::App& command =
        add_command("forms", &forms, "Draw the ancestors of a garden's genome side by side",
                    "forms runs/garden-meadow-1 -o forms.png");
    add_subject(command, "SAVED", saved_help);
    command.add_option("-o,--output", arguments_.output, "The picture to write")
        ->required()
        ->type_name("FILE.png");
    add_genome(command, arguments_.genome);
    add_checked<std::int64_t>(
        command,
        Parameter::whole("--ancestors", 2, 2, 24, "",
                         fmt::format("The most forms in the row (default: {})", usual_forms)),
        "N", arguments_.ancestors);
    add_checked<std::int64_t>(
        command,
        Parameter::whole(
            "--size", 400, 400, 8192, "",
            fmt::format("The picture's width, in pixels (default: {})", usual_forms_width)),
        "W", arguments_.forms_width);
  }

  void add_film() {
    FilmOptions& options = arguments_.film;
    CLI::App& command =
        add_command("film", &film, "Film a garden's champion, or any of its genomes, alone",
                    "film runs/garden-breed-1 -o champion.mp4");
    command
        .add_option("GENOME", options.subject, "A genome file, a built-in genome, or a saved world")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", options.video.path, "The video to write, with ffmpeg")
        ->required()
        ->type_name("FILE.mp4");
    add_genome(command, options.genome);
    command
        .add_option(
            "--in", options.scenario,
            "Where it is filmed (default: the saved world's scenario, or one that suits it)")
        ->type_name("SCENARIO");
    add_overrides(command, options.overrides);
    add_seed(command);
    add_checked<std::int64_t>(
        command,
        Parameter::whole("--steps", 1, 1, 1e9, "",
                         "How many to film (default: a trial, a plant's growth, or 15 s)"),
        "N", options.steps);
    add_checked<double>(
        command,
        Parameter::number("--speed", 1, 0.5, 1000, "",
                          "Times real time (default: 1, but a plant's growth is fitted into 15 s)"),
        "X", options.speed);
    add_video_size(command, "--size", options.video);
  }

  void add_contests() {
    constexpr const char* genome_help =
        "A genome file, a built-in genome, or a saved world for its line of descent";
    CLI::App& compete = add_command("compete", &cli::compete, "Set genomes against each other",
                                    "compete mine.dna grazer --seeds 1..20", RankUse::for_stepping);
    add_subject(compete, "A", genome_help);
    compete.add_option("B", arguments_.rivals, "Its rival, or several for all against all")
        ->type_name("")
        ->take_all();
    add_checked<std::int64_t>(
        compete,
        Parameter::whole("--ancestors", 5, 2, 100, "",
                         "How many of a line of descent compete (default: 5)"),
        "N", arguments_.ancestors);
    add_genome(compete, arguments_.genome);
    add_contest_options(compete, SeedList());

    CLI::App& worth = add_command("explain", &cli::explain,
                                  "Find what each line of a genome is worth, by knocking it out",
                                  "explain grazer", RankUse::for_stepping);
    add_subject(worth, "GENOME", genome_help);
    add_genome(worth, arguments_.genome);
    // Its intervals are wider, and with these a vital line is still found among a hundred.
    add_contest_options(worth, SeedList("1..12"));
  }

  void add_contest_options(CLI::App& command, const SeedList& default_seeds) {
    ContestOptions& contest = arguments_.contest;
    const auto with_default = [](const char* meaning, auto value) {
      return fmt::format("{} (default: {})", meaning, value);
    };
    add_seeds(command, contest.seeds,
              with_default("A bout for each; 1 and 2 are one world with places swapped",
                           default_seeds.text()));
    command.preparse_callback(
        [&contest, default_seeds](std::size_t) { contest.seeds = default_seeds; });
    command
        .add_option("--in", contest.scenario,
                    with_default("Where they meet: a scenario, run folder or snapshot",
                                 "one that suits the genomes, or a line of descent's own world"))
        ->type_name("WORLD");
    add_overrides(command, contest.overrides);
    add_checked<std::int64_t>(
        command,
        Parameter::whole(
            "--steps", 1, 1, 1e18, "",
            with_default("Of a bout", "20000 in the ocean, and three life spans in the garden")),
        "N", contest.steps);
    add_checked<std::int64_t>(
        command,
        Parameter::whole(
            "--count", 1, 1, 1e7, "",
            with_default("Founders of each side",
                         "100 in the ocean, and 20 plants or 5 animals in the garden")),
        "N", contest.lineup.count);
    add_checked<double>(command,
                        Parameter::number("--energy", 1, 0.001, 1e6, "",
                                          with_default("Of each founder, in the ocean only", 2000)),
                        "E", contest.lineup.energy);
    command.add_flag("--keep-founders", contest.lineup.keeps_founders,
                     "Leave all the scenario's own founders in, as prey or neighbours");
    add_engine_options(command, contest.engine);
    add_json(command);
  }

  [[nodiscard]] std::string explain(const CLI::ParseError& fault) const {
    const std::vector<CLI::App*> chosen = app_.get_subcommands();
    const CLI::App& command = chosen.empty() ? app_ : *chosen.front();
    const std::string help =
        fmt::format("See 'biotope {}--help'.", chosen.empty() ? "" : command.get_name() + " ");
    const std::vector<std::string> unexpected = app_.remaining(true);
    if (unexpected.empty()) return fmt::format("{}. {}", fault.what(), help);

    std::vector<std::string> known;
    for (const CLI::App* other : command.get_subcommands({})) known.push_back(other->get_name());
    for (const CLI::Option* option : command.get_options()) {
      for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
    const std::string argument = unexpected.front().substr(
        0, unexpected.front().starts_with('-') ? unexpected.front().find('=') : SIZE_MAX);
    const char* word = chosen.empty() ? "unknown command" : "unexpected argument";
    return fmt::format("{} '{}'.{} {}", argument.starts_with('-') ? "unknown option" : word,
                       excerpt(argument), suggestion(lower_case(argument), known), help);
  }

  Arguments& arguments_;
  CLI::App app_{"Biotope: an artificial-life laboratory.", "biotope"};
};

}  // namespace

Usage usage() {
  Arguments unused;
  return usage_of(ArgumentParser(unused).app());
}

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  Arguments arguments;
  if (!ArgumentParser(arguments).parse(argc, argv)) return std::nullopt;
  return arguments;
}

}  // namespace biotope::cli
