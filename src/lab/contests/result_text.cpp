#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text/strings.hpp"
#include "lab/contests/many_genomes.hpp"
#include "lab/json.hpp"

namespace biotope {
namespace {

std::string terms_text(const std::string& place, const BoutTerms& terms, const SeedList& seeds) {
  if (terms.is_a_trial)
    return fmt::format("in {}, each alone in a trial, seeds {}", place, seeds.text());
  return fmt::format("in {}, {} founders a side, {} steps, seeds {}", place, terms.count,
                     terms.steps, seeds.text());
}

std::string terms_text(const Tournament& tournament, const BoutTerms& terms) {
  return terms_text(excerpt(tournament.scenario_name()), terms, tournament.options().seeds);
}

void add_terms(json::Members& members, const BoutTerms& terms, const SeedList& seeds) {
  members.insert(members.end(), {{"steps", std::to_string(terms.steps)},
                                 {"count", std::to_string(terms.count)},
                                 {"measure", json::text(terms.measure)},
                                 {"seeds", json::array({std::to_string(seeds.all().front()),
                                                        std::to_string(seeds.all().back())})}});
}

void add_terms(json::Members& members, const Tournament& tournament, const BoutTerms& terms) {
  members.emplace_back("scenario", json::text(tournament.scenario_name()));
  add_terms(members, terms, tournament.options().seeds);
}

/// A count in full, and any other amount to four figures.
std::string amount_text(double amount) {
  return amount == std::round(amount) ? fmt::format("{:.0f}", amount)
                                      : fmt::format("{:.4g}", amount);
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

std::string conclusion(const Contest& contest, const Arena& arena) {
  if (!contest.share_a && contest.terms.is_a_trial) return "Neither scored in any trial.";
  if (!contest.share_a)
    return fmt::format(
        "Both sides died out in every bout. They may lack food there, or be prey to the {}'s "
        "own life.",
        arena.place);
  const ShareEstimate& share = *contest.share_a;
  std::string winner = "Neither is clearly better.";
  if (share.most - share.least > 0.5) winner += " Give more --seeds to tell.";
  if (share.least > 0.5) winner = fmt::format("{} is better.", contest.a);
  if (share.most < 0.5) winner = fmt::format("{} is better.", contest.b);
  return fmt::format("A's share of {} is {:.3f} (95% interval {:.3f} to {:.3f}). {}",
                     contest.terms.measure, share.mean, share.least, share.most, winner);
}

}  // namespace

std::string_view word_for(KnockoutVerdict verdict) {
  constexpr std::array<std::string_view, 6> words = {"vital",     "helps", "unclear",
                                                     "no effect", "harms", "untested"};
  return words.at(static_cast<std::size_t>(verdict));
}

std::string to_text(const Contest& contest, const Tournament& tournament) {
  std::string text = fmt::format("A: {}\nB: {}\n{}\n\n{:>6}{:>9}{:>9}{:>9}\n", contest.a, contest.b,
                                 terms_text(tournament, contest.terms), "seed", "A", "B", "step");
  for (const Bout& bout : contest.bouts)
    text += fmt::format("{:>6}{:>9}{:>9}{:>9}\n", bout.seed, amount_text(bout.living_a),
                        amount_text(bout.living_b), bout.step);
  return text + fmt::format("\nA won {}, B won {}, and {} drawn.\n{}\n", contest.wins_a,
                            contest.wins_b,
                            contest.draws == 1 ? "1 was" : fmt::format("{} were", contest.draws),
                            conclusion(contest, tournament.arena()));
}

std::string to_json(const Contest& contest, const Tournament& tournament) {
  json::Members members = {{"a", json::text(contest.a)}, {"b", json::text(contest.b)}};
  add_terms(members, tournament, contest.terms);
  add_score(members, contest);
  std::vector<std::string> bouts;
  bouts.reserve(contest.bouts.size());
  for (const Bout& bout : contest.bouts) {
    bouts.push_back(json::object({{"seed", std::to_string(bout.seed)},
                                  {"step", std::to_string(bout.step)},
                                  {"living_a", fmt::to_string(bout.living_a)},
                                  {"living_b", fmt::to_string(bout.living_b)}}));
  }
  members.emplace_back("bouts", json::array(bouts));
  return json::object(members) + '\n';
}

std::string to_text(const RoundRobin& results, const Tournament& tournament) {
  const BoutTerms& terms = results.contests.front().terms;
  const std::size_t count = results.genomes.size();
  std::vector cells(count, std::vector<std::string>(count));
  auto contest = results.contests.begin();
  for (std::size_t a = 0; a < count; ++a) {
    for (std::size_t b = a + 1; b < count; ++b) {
      const std::optional<ShareEstimate>& share = contest++->share_a;
      const char mark = share && (share->least > 0.5 || share->most < 0.5) ? '*' : ' ';
      cells[a][b] = share ? fmt::format("{:.2f}{}", share->mean, mark) : "-  ";
      cells[b][a] = share ? fmt::format("{:.2f}{}", 1 - share->mean, mark) : "-  ";
    }
  }
  std::string text = fmt::format(
      "Each figure is the share of {} that its row wins from its column. A star marks one\n"
      "whose own 95% interval leaves out a half, and a dash means that both died out.\nTried "
      "{}.\n\n   ",
      terms.measure, terms_text(tournament, terms));
  for (std::size_t b = 0; b < count; ++b) text += fmt::format("{:>6} ", b + 1);
  for (std::size_t a = 0; a < count; ++a) {
    text += fmt::format("\n{:>3}", a + 1);
    for (const std::string& cell : cells[a]) text += fmt::format("{:>7}", cell);
    text += "  " + excerpt(results.genomes[a]);
  }
  return text + '\n';
}

std::string to_json(const RoundRobin& results, const Tournament& tournament) {
  json::Members members = {{"genomes", json::texts(results.genomes)}};
  add_terms(members, tournament, results.contests.front().terms);
  std::vector<std::string> contests;
  for (const Contest& contest : results.contests) {
    json::Members score = {{"a", json::text(contest.a)}, {"b", json::text(contest.b)}};
    add_score(score, contest);
    contests.push_back(json::object(score));
  }
  members.emplace_back("contests", json::array(contests));
  return json::object(members) + '\n';
}

std::string to_text(const DescentWorth& worth) {
  const std::string& named = worth.options.scenario;
  const BoutTerms& terms = worth.mutations.front().contest.terms;
  std::string text = fmt::format(
      "Each figure is the share of {} that a mutant wins from its parent, with its "
      "interval.\n"
      "At 0.50 the mutation is worth nothing. 19 times in 20, all the intervals hold together.\n"
      "Tried {}.\n\n{:>9}{:>9}  {:<11}{:<21}mutation\n",
      terms.measure,
      terms_text(named.empty() ? "the run's own " + worth.place : excerpt(named), terms,
                 worth.options.seeds),
      "step", "genome", "verdict", "share");
  for (const auto& [mutant, change, world, contest, verdict] : worth.mutations) {
    const std::optional<ShareEstimate>& share = contest.share_a;
    const bool has_figure = share && verdict != KnockoutVerdict::no_effect;
    text += fmt::format(
        "{:>9}{:>9}  {:<11}{:<21}{}\n", mutant.origin_step, mutant.id, word_for(verdict),
        has_figure
            ? fmt::format("{:.2f} ({:.2f} to {:.2f})", share->mean, share->least, share->most)
            : "",
        change.text);
  }
  return text;
}

std::string to_json(const DescentWorth& worth) {
  json::Members members;
  add_terms(members, worth.mutations.front().contest.terms, worth.options.seeds);
  std::vector<std::string> rows;
  for (const auto& [mutant, change, world, contest, verdict] : worth.mutations) {
    json::Members row = {
        {"genome", std::to_string(mutant.id)},        {"parent", std::to_string(mutant.parent)},
        {"step", std::to_string(mutant.origin_step)}, {"kind", json::text(change.kind)},
        {"change", json::text(change.text)},          {"scenario", json::text(world)},
        {"verdict", json::text(word_for(verdict))}};
    add_score(row, contest);
    rows.push_back(json::object(row));
  }
  members.emplace_back("mutations", json::array(rows));
  return json::object(members) + '\n';
}

std::string to_text(const Explanation& explanation, const Tournament& tournament) {
  std::vector<std::string> lines = explanation.lines;
  std::size_t width = 0;
  for (const auto& worth : explanation.instructions)
    width = std::max(width, lines[worth.line].size());
  for (const auto& [line, name, verdict, contest] : explanation.instructions) {
    lines[line] = fmt::format("{:<{}}  # {}", lines[line], width, word_for(verdict));
    if (!contest || !contest->share_a || verdict == KnockoutVerdict::no_effect) continue;
    const ShareEstimate& share = *contest->share_a;
    lines[line] += fmt::format("{:{}} {:.2f} ({:.2f} to {:.2f})", "", 8 - word_for(verdict).size(),
                               share.mean, share.least, share.most);
  }
  return fmt::format(
      "# Each figure is the share of {} that this genome wins from a copy with that one\n"
      "# line knocked out, with its interval. At 0.50 the line is worth nothing. "
      "The intervals are\n"
      "# wide enough that, 19 times in 20, all of them hold together.\n"
      "# Tried {}.\n{}\n",
      explanation.terms.measure, terms_text(tournament, explanation.terms), joined(lines, "\n"));
}

std::string to_json(const Explanation& explanation, const Tournament& tournament) {
  json::Members members = {{"genome", json::text(explanation.genome)}};
  add_terms(members, tournament, explanation.terms);
  std::vector<std::string> instructions;
  for (const auto& [line, name, verdict, contest] : explanation.instructions) {
    json::Members worth = {{"address", std::to_string(instructions.size())},
                           {"text", json::text(name)},
                           {"verdict", json::text(word_for(verdict))}};
    add_score(worth, contest.value_or(Contest()));
    instructions.push_back(json::object(worth));
  }
  members.emplace_back("instructions", json::array(instructions));
  return json::object(members) + '\n';
}

}  // namespace biotope
