#include "lab/sharing/shared_page.hpp"

#include <sstream>

#include "core/text/encoding.hpp"
#include "lab/exports/exports.hpp"
#include "lab/loading/view_target.hpp"
#include "lab/session/logged_history.hpp"
#include "lab/watching/watched_world.hpp"

namespace biotope {
namespace {

/// The world goes here as base64, in which nothing that a user wrote can be taken for markup.
constexpr std::string_view world_element = R"(<script id="world" type="text/plain">)";
/// A browser holds it several times over while it opens it.
constexpr std::size_t largest_shared_snapshot = std::size_t{200} << 20;

std::string empty_page() {
  const auto path = find_installed_file("page.html", {"web", "../web", "../share/biotope"});
  if (path) return read_file(*path);
  throw std::runtime_error(
      "this Biotope was built without its web page. Run './dev web --build' in its checkout.");
}

void write_page(const std::string& page, const LoadedWorld& loaded, const RunHistory& history,
                const std::string& output) {
  std::ostringstream snapshot;
  write_with_history(snapshot, loaded, history);
  if (snapshot.view().size() > largest_shared_snapshot) {
    throw InputError(fmt::format("this world takes {} MB, and a web page can carry at most {} MB.",
                                 snapshot.view().size() >> 20, largest_shared_snapshot >> 20));
  }
  const std::size_t element = page.find(world_element);
  if (element == std::string::npos) throw std::runtime_error("page.html is damaged.");
  const std::size_t split = element + world_element.size();
  refuse_to_overwrite_a_run(output);
  write_atomically(output, [&](std::ostream& out) {
    out << page.substr(0, split) << to_base64(snapshot.view()) << page.substr(split);
  });
}

WatchedWorld saved_world(std::span<const WorldKind> kinds, const ShareRequest& request,
                         RunListener& listener) {
  if (request.seed || !request.overrides.empty()) {
    throw InputError({request.subject},
                     "is a saved world, and --seed and --set are only for a scenario.");
  }
  const Snapshot snapshot = open_saved(request.subject, listener);
  const std::optional<RunPaths> run = RunPaths::around(snapshot.path());
  const std::optional<RunLog> log = run ? run->read_log_of(snapshot.identity()) : std::nullopt;
  if (!log) return WatchedWorld::open(kinds, snapshot, listener);
  require_unaltered_rows(*run, *log, log->verify(snapshot.step()), listener);
  LoadedWorld loaded = restore_world(kinds, snapshot, {}, listener);
  RunHistory history = history_in(*log, *loaded.world);
  return {std::move(loaded), std::move(history)};
}

}  // namespace

std::uint64_t share(std::span<const WorldKind> kinds, const ShareRequest& request,
                    RunListener& listener) {
  const std::string page = empty_page();
  const ViewTarget target = ViewTarget::named(request.subject, kinds);
  if (target.type == ViewTargetType::sweep)
    throw InputError({target.name}, "is a sweep. Share one of its runs, which lie in runs/.");
  if (std::error_code ignored; std::filesystem::equivalent(target.name, request.output, ignored))
    throw InputError({request.output}, "is what is being shared. Give the page another name.");
  ShareRequest of_target = request;
  of_target.subject = target.name;
  const WatchedWorld watched =
      target.starts_a_world()
          ? WatchedWorld::start(kinds, target.scenario(kinds, request.overrides),
                                request.seed.value_or(1))
          : saved_world(kinds, of_target, listener);
  write_page(page, watched.loaded(), watched.history(), request.output);
  return watched.world().step_count();
}

void share(Session& session, const std::string& output) {
  session.commit();
  write_page(empty_page(), session.loaded(), history_in(session.branch().log(), session.world()),
             output);
}

}  // namespace biotope
