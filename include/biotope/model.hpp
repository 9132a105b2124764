// A world of your own: implement `Model`, describe it in a `ModelKind`, and call `add_world`.
#pragma once

#include <biotope/table.hpp>
#include <biotope/values.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace biotope::api {

/// A key of the world's scenarios. Checking, `--set`, events and `show` all come from this.
struct Parameter {
  std::string key;  ///< Names with dots between them, as in "walkers.count".
  /// The default, which also gives the type: `true` is a flag, `2` a whole number, `2.0` a number.
  Value fallback;
  double least = 0;  ///< Not for a flag.
  double most = 0;
  std::string unit{};
  std::string meaning{};
  bool is_fixed = false;  ///< It shapes the world at step 0, so nothing may change it later.
};

/// What Biotope keeps for a model. It is valid only during the call that it is passed to, in which
/// any number of threads may use it.
class [[gnu::visibility("default")]] Context {
 public:
  struct Inside;
  explicit Context(const Inside& inside) : inside_(inside) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// The step that the world is at; during `Model::step`, the one that it is making, from 1.
  [[nodiscard]] std::uint64_t step() const;
  [[nodiscard]] std::uint64_t seed() const;
  /// From 0 up to 1. It depends on the seed, the step and these two alone, so it needs no saving
  /// and no order of calls matters. For a second number, give another `purpose`.
  [[nodiscard]] double random(std::uint64_t id, std::uint32_t purpose = 0) const;

  /// A key as it stands now. Each throws `std::logic_error` for one not declared with that type.
  [[nodiscard]] bool flag(std::string_view key) const;
  [[nodiscard]] std::int64_t whole(std::string_view key) const;
  [[nodiscard]] double number(std::string_view key) const;

 private:
  const Inside& inside_;
};

struct Disc {
  double x = 0;
  double y = 0;
  double radius = 0;
  std::uint32_t colour = 0xffffff;  ///< 0xRRGGBB.
};

/// The rectangle from (0, 0) to (width, height), with y up.
struct Drawing {
  double width = 1;
  double height = 1;
  std::vector<Disc> discs{};  ///< From back to front.
  std::uint32_t background = 0x101820;
};

using Tables = std::map<std::string, Table, std::less<>>;

class Model {
 public:
  virtual ~Model() = default;

  /// An exception stops a run, which can be resumed from its last snapshot.
  virtual void step(const Context& context) = 0;
  /// One for each of `ModelKind::statistics`: a whole number, a number or nothing.
  [[nodiscard]] virtual std::vector<Value> statistics(const Context& context) const = 0;
  /// All of its state, as one table for each of `ModelKind::tables`. They make its snapshots, its
  /// hash and its exports.
  [[nodiscard]] virtual Tables save() const = 0;
  [[nodiscard]] virtual Drawing draw(const Context& context) const = 0;
  /// Why more steps would show nothing, once that is so. It is asked at every step.
  [[nodiscard]] virtual std::optional<std::string> ending() const { return std::nullopt; }
};

/// Every name here is a letter from a to z, and then such letters, digits and underscores.
struct ModelKind {
  std::string name;
  /// Raise it whenever the same seed would give another world.
  std::uint32_t rules_version = 1;
  std::vector<Parameter> parameters{};
  std::vector<std::string> statistics{};  ///< The first three are shown beside the progress bar.
  std::vector<std::string> tables{};

  /// Both may throw `InputError`: for keys that do not go together, or tables that make no sense.
  std::function<std::unique_ptr<Model>(const Context&)> create{};
  /// From what `Model::save` gave, as read from a file that anyone may have made.
  std::function<std::unique_ptr<Model>(const Context&, const Tables&)> restore{};
};

/// From now on `World` and `run_command_line` know it. Its name alone is a scenario, with every key
/// at its default. Throws `InputError` if the description is faulty, or the name is taken.
[[gnu::visibility("default")]] void add_world(ModelKind kind);

}  // namespace biotope::api
