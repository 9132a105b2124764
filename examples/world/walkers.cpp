// A world of your own: walkers stray from the middle of a square, and are lost at its edge. The
// program is all of `biotope`, with one more world:
//
//   walkers run walkers --steps 500 --set walkers.stride=2 --out walk
//   walkers resume walk --steps 1000
#include <biotope/biotope.hpp>
#include <cmath>

using namespace biotope::api;

constexpr double side = 100;

class Walkers : public Model {
 public:
  explicit Walkers(const Context& context) {
    for (std::int64_t id = 1; id <= context.whole("walkers.count"); ++id) all_.push_back({id});
  }

  explicit Walkers(const Table& saved) {
    const Wholes& id = saved.wholes("id");
    const Numbers& x = saved.numbers("x");
    const Numbers& y = saved.numbers("y");
    for (std::size_t row = 0; row < saved.rows(); ++row) all_.push_back({id[row], x[row], y[row]});
  }

  void step(const Context& context) override {
    const double stride = context.number("walkers.stride");
    for (Walker& it : all_) {
      it.x += stride * (2 * context.random(it.id, 0) - 1);
      it.y += stride * (2 * context.random(it.id, 1) - 1);
    }
    std::erase_if(all_,
                  [](Walker it) { return std::max(std::abs(it.x), std::abs(it.y)) > side / 2; });
  }

  [[nodiscard]] std::vector<Value> statistics(const Context& /*context*/) const override {
    double sum = 0;
    for (const Walker& it : all_) sum += it.x * it.x + it.y * it.y;
    return {std::ssize(all_), all_.empty() ? Value() : sum / static_cast<double>(all_.size())};
  }

  [[nodiscard]] Tables save() const override {
    Wholes id;
    Numbers x, y;
    for (const Walker& it : all_) {
      id.push_back(it.id);
      x.push_back(it.x);
      y.push_back(it.y);
    }
    return {{"walkers", Table({{"id", id}, {"x", x}, {"y", y}})}};
  }

  [[nodiscard]] Drawing draw(const Context& /*context*/) const override {
    Drawing square{side, side};
    for (const Walker& it : all_)
      square.discs.push_back({it.x + side / 2, it.y + side / 2, 0.5, 0xffd166});
    return square;
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (all_.empty()) return "all have left the square";
    return std::nullopt;
  }

 private:
  struct Walker {
    std::int64_t id = 0;
    double x = 0;  ///< From the middle.
    double y = 0;
  };
  std::vector<Walker> all_;
};

int main(int argc, char** argv) {
  add_world({
      .name = "walkers",
      .parameters = {{"walkers.count", 500, 1, 1e6, "", "How many set out.", /*is_fixed=*/true},
                     {"walkers.stride", 1.0, 0, 10, "m", "The longest move along each axis."}},
      .statistics = {"walkers", "mean_square_distance"},
      .tables = {"walkers"},
      .create = [](const Context& context) { return std::make_unique<Walkers>(context); },
      .restore = [](const Context& /*context*/,
                    const Tables& saved) { return std::make_unique<Walkers>(saved.at("walkers")); },
  });
  return run_command_line(argc, argv);
}
