#include "herd/repertoire.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <cstdlib>
#include <mutex>

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "herd/behaviours/built_in.hpp"
#include "herd/lua/script.hpp"

namespace biotope::herd {
namespace {

class Shelf final : public Registry {
 public:
  void add(const std::string& name, std::shared_ptr<const Behaviour> behaviour) override {
    const std::scoped_lock lock(mutex_);
    behaviours_[folded(name)] = std::move(behaviour);
  }
  std::shared_ptr<const Behaviour> find(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    return behaviours_[folded(name)];
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Behaviour>> behaviours_;
};

Shelf& shelf() {
  static Shelf only;
  return only;
}

/// Only the environment can name a plugin, so that opening a scenario never runs native code.
bool load_plugins() {
  const char* paths = std::getenv("BIOTOPE_PLUGINS");
  for (const std::string_view path : split(paths == nullptr ? "" : paths, ':')) {
    if (path.empty()) continue;
    const std::string file = (path.find('/') == std::string::npos ? "./" : "") + std::string(path);
    void* library = dlopen(file.c_str(), RTLD_NOW);
    if (library == nullptr) throw InputError({"BIOTOPE_PLUGINS"}, dlerror());
    void* entry = dlsym(library, "biotope_plugin_1");
    if (entry == nullptr) throw InputError({file}, "is no plugin: it lacks BIOTOPE_PLUGIN.");
    reinterpret_cast<void (*)(Registry&)>(entry)(shelf());
  }
  return true;
}

}  // namespace

Registry& registry() { return shelf(); }

const Repertoire& built_in_habits() {
  // Snapshots hold places in this list, so it can grow only at its end.
  static const Repertoire all = {{"avoid", make_avoid()},         {"flock", make_flock()},
                                 {"predator", make_hunter(true)}, {"psycho", make_hunter(false)},
                                 {"random", make_random()},       {"round", make_round()},
                                 {"straight", make_straight()},   {"target", make_target()},
                                 {"flee", make_flee()},           {"graze", make_graze()}};
  return all;
}

Habit custom_habit(const std::string& name, const std::optional<Attachment>& script,
                   const ScriptLimits& limits, const Origin& origin) {
  if (script) return {name, make_script(*script, limits), script};
  [[maybe_unused]] static const bool are_loaded = load_plugins();
  if (auto behaviour = shelf().find(name)) return {name, std::move(behaviour)};
  throw InputError(origin, fmt::format("the behaviour '{}' has no script, and no library in "
                                       "BIOTOPE_PLUGINS adds it.",
                                       excerpt(name)));
}

}  // namespace biotope::herd
