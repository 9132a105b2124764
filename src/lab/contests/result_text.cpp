#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text/strings.hpp"
#include "lab/contests/contest.hpp"
#include "lab/json.hpp"

namespace biotope {
namespace {

std::string terms_text(const Tournament& tournament) {
  const ContestOptions& options = tournament.options();
  return fmt::format("in {}, {} founders a side, {} steps, seeds {}",
                     excerpt(tournament.scenario_name()), options.lineup.count, options.steps,
                     options.seeds.text());
}

void add_terms(json::Members& members, const Tournament& tournament) {
  const ContestOptions& options = tournament.options();
  members.insert(members.end(),
                 {{"scenario", json::text(tournament.scenario_name())},
                  {"steps", std::to_string(options.steps)},
                  {"count", std::to_string(options.lineup.count)},
                  {"seeds", json::array({std::to_string(options.seeds.all().front()),
                                         std::to_string(options.seeds.all().back())})}});
}

void add_score(json::Members& members, const Contest& contest) {
  const std::optional<ShareEstimate>& share = contest.share_a;
  members.insert(
      members.end(),
      {{"wins_a", std::to_string(contest.wins_a)},
       {"wins_b", std::to_string(contest.wins_b)},
       {"draws", std::to_string(contest.draws)},
       {"share_a", share ? json::number(share->mean) : "null"},
       {"interval",
        share ? json::array({json::number(share->least), json::number(share->most)}) : "null"}});
}

std::string conclusion(const Contest& contest) {
  if (!contest.share_a)
    return "Both sides died out in every bout. They may lack food there, or be prey to the sea's "
           "own life.";
  const ShareEstimate& share = *contest.share_a;
  std::string winner = "Neither is clearly better.";
  if (share.least > 0.5) winner = fmt::format("{} is better.", contest.a);
  if (share.most < 0.5) winner = fmt::format("{} is better.", contest.b);
  return fmt::format("A's share of the living is {:.3f} (95% interval {:.3f} to {:.3f}). {}",
                     share.mean, share.least, share.most, winner);
}

}  // namespace

std::string_view word_for(KnockoutVerdict verdict) {
  constexpr std::array<std::string_view, 6> words = {"vital",     "helps", "unclear",
                                                     "no effect", "harms", "untested"};
  return words.at(static_cast<std::size_t>(verdict));
}

std::string to_text(const Contest& contest, const Tournament& tournament) {
  std::string text = fmt::format("A: {}\nB: {}\n{}\n\n{:>6}{:>9}{:>9}{:>9}\n", contest.a, contest.b,
                                 terms_text(tournament), "seed", "A", "B", "step");
  for (const Bout& bout : contest.bouts)
    text +=
        fmt::format("{:>6}{:>9}{:>9}{:>9}\n", bout.seed, bout.living_a, bout.living_b, bout.step);
  return text + fmt::format("\nA won {}, B won {}, and {} drawn.\n{}\n", contest.wins_a,
                            contest.wins_b,
                            contest.draws == 1 ? "1 was" : fmt::format("{} were", contest.draws),
                            conclusion(contest));
}

std::string to_json(const Contest& contest, const Tournament& tournament) {
  json::Members members = {{"a", json::text(contest.a)}, {"b", json::text(contest.b)}};
  add_terms(members, tournament);
  add_score(members, contest);
  std::vector<std::string> bouts;
  bouts.reserve(contest.bouts.size());
  for (const Bout& bout : contest.bouts) {
    bouts.push_back(json::object({{"seed", std::to_string(bout.seed)},
                                  {"step", std::to_string(bout.step)},
                                  {"living_a", std::to_string(bout.living_a)},
                                  {"living_b", std::to_string(bout.living_b)}}));
  }
  members.emplace_back("bouts", json::array(bouts));
  return json::object(members) + '\n';
}

std::string to_text(const Explanation& explanation, const Tournament& tournament) {
  std::vector<std::string> lines = explanation.lines;
  std::size_t width = 0;
  for (const auto& worth : explanation.instructions)
    width = std::max(width, lines[worth.line].size());
  for (const auto& [line, verdict, contest] : explanation.instructions) {
    lines[line] = fmt::format("{:<{}}  # {}", lines[line], width, word_for(verdict));
    if (!contest || !contest->share_a || verdict == KnockoutVerdict::no_effect) continue;
    const ShareEstimate& share = *contest->share_a;
    lines[line] += fmt::format("{:{}} {:.2f} ({:.2f} to {:.2f})", "", 8 - word_for(verdict).size(),
                               share.mean, share.least, share.most);
  }
  return fmt::format(
      "# Each figure is the share of the living that this genome wins from a copy with that one\n"
      "# line knocked out, with its interval. At 0.50 the line is worth nothing. "
      "The intervals are\n"
      "# wide enough that, 19 times in 20, all of them hold together.\n"
      "# Tried {}.\n{}\n",
      terms_text(tournament), joined(lines, "\n"));
}

std::string to_json(const Explanation& explanation, const Tournament& tournament) {
  json::Members members = {{"genome", json::text(explanation.genome)}};
  add_terms(members, tournament);
  std::vector<std::string> instructions;
  for (const auto& [line, verdict, contest] : explanation.instructions) {
    json::Members worth = {{"address", std::to_string(instructions.size())},
                           {"text", json::text(trimmed(explanation.lines[line]))},
                           {"verdict", json::text(word_for(verdict))}};
    add_score(worth, contest.value_or(Contest()));
    instructions.push_back(json::object(worth));
  }
  members.emplace_back("instructions", json::array(instructions));
  return json::object(members) + '\n';
}

}  // namespace biotope
