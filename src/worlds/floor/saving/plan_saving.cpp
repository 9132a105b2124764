// Plans are stored as well as their rules, so that they stay whole when the rules of growth change.
#include "core/state/saved_columns.hpp"
#include "floor/state/plan_search.hpp"

namespace biotope::floors {
namespace {

constexpr std::size_t numbers_in_a_piece = 5;
constexpr int most_spaces = 10'000;

void add_pieces(const RoomPlan& plan, std::vector<int>& numbers) {
  for (const auto& [rectangle, space] : plan) {
    numbers.insert(numbers.end(), {rectangle.low[0], rectangle.low[1], rectangle.high[0],
                                   rectangle.high[1], space});
  }
}

RoomPlan pieces_in(std::span<const int> numbers, const Brief& brief, const std::string& column) {
  require(numbers.size() % numbers_in_a_piece == 0, column);
  // A corridor may reach a little past a slanting wall.
  const Rectangle bounds = brief.site.bounds.widened(0, 100'000).widened(1, 100'000);
  RoomPlan plan;
  for (; !numbers.empty(); numbers = numbers.subspan(numbers_in_a_piece)) {
    const PlanPiece& piece = plan.emplace_back(
        Rectangle::spanning({numbers[0], numbers[1]}, {numbers[2], numbers[3]}), numbers[4]);
    require(
        bounds.holds(piece.rectangle) && piece.space >= circulation && piece.space < most_spaces,
        column);
  }
  return plan;
}

void save_plans(const std::string& prefix, const auto& plans, StateWriter& writer) {
  std::vector<float> genes;
  std::vector<std::uint32_t> sizes;
  std::vector<int> numbers;
  for (const GrownPlan& it : plans) {
    genes.insert(genes.end(), it.rules.genes.begin(), it.rules.genes.end());
    sizes.push_back(static_cast<std::uint32_t>(it.plan.size()));
    add_pieces(it.plan, numbers);
  }
  writer.put(prefix + "genes", genes);
  writer.put(prefix + "sizes", sizes);
  writer.put(prefix + "pieces", numbers);
}

std::vector<GrownPlan> load_plans(const std::string& prefix, const Brief& brief,
                                  const StateReader& reader) {
  const auto sizes = checked<std::uint32_t>(reader, prefix + "sizes", {}, 0, most_spaces);
  GrowthRules rules = GrowthRules::blank(brief);
  const auto genes =
      checked<float>(reader, prefix + "genes", sizes.size() * rules.genes.size(), 0, 1);
  const auto numbers = reader.get<int>(
      prefix + "pieces",
      numbers_in_a_piece * std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}));
  std::vector<GrownPlan> plans;
  std::span<const int> left = numbers;
  for (const std::uint32_t size : sizes) {
    std::copy_n(&genes[plans.size() * rules.genes.size()], rules.genes.size(), rules.genes.begin());
    const RoomPlan plan =
        pieces_in(left.first(size * numbers_in_a_piece), brief, prefix + "pieces");
    plans.push_back({rules, plan, assessed(brief, plan)});
    left = left.subspan(size * numbers_in_a_piece);
  }
  return plans;
}

}  // namespace

void PlanSearch::save(StateWriter& writer) const {
  writer.put("brief.counts", std::vector{seed, step, trials, trials_at_pinning});
  std::vector<int> pins;
  add_pieces(pinned_, pins);
  writer.put("brief.pinned", pins);
  save_plans("elites.", std::views::values(elites_), writer);
  save_plans("sheet.", sheet(), writer);
  save_plans("walkers.", walkers_, writer);
}

void PlanSearch::load(const StateReader& reader) {
  const auto counts = reader.get<std::uint64_t>("brief.counts", 4);
  seed = reader.find("seed") ? reader.get_one<std::uint64_t>("seed") : counts[0];
  step = counts[1];
  trials = counts[2];
  trials_at_pinning = counts[3];
  require(trials_at_pinning <= trials, "brief.counts");
  pin(pieces_in(reader.get<int>("brief.pinned"), brief, "brief.pinned"));
  for (const PlanPiece& piece : pinned_)
    require(piece.space >= 0 && piece.space < brief.rooms(), "brief.pinned");
  for (GrownPlan& plan : load_plans("elites.", brief, reader)) keep_if_elite(std::move(plan));
  walkers_ = load_plans("walkers.", brief, reader);
  sheet_ = PlanSheet(brief, pinned_, load_plans("sheet.", brief, reader));
  require(!sheet().empty() && sheet().size() <= most_choices, "sheet.sizes");
}

}  // namespace biotope::floors
