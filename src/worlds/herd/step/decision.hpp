// Mixes the advice of a beast's behaviours into one decision.
#pragma once

#include "herd/state/herd_state.hpp"

namespace biotope::herd {

struct Decision {
  std::optional<std::size_t> way;  ///< Nothing if all are blocked.
  double turn = 0;
  double speed = 0;
  std::uint64_t bite = 0;
  Banner banner;
  bool hunts = false;
};

struct Ballot {
  std::string name;
  double weight = 0;
  std::vector<double> weights;  ///< Empty if it abstained.
  std::vector<double> speeds;
};

/// A decision with its reasons, for people.
struct DecisionRecord {
  std::vector<Way> ways;
  std::vector<Ballot> ballots;
  Ballot average;
  Decision decision;
  std::vector<Looks> seen;
};

/// Changes only the beast's memories. Throws `InputError` if a behaviour fails.
Decision decide(Beast& beast, Senses& senses, const BehaviourList& behaviours,
                DecisionRecord* record = nullptr);

/// What the beast will make of the next step. Throws `InputError` if a behaviour fails.
DecisionRecord explain_decision(const HerdState& state, Beast beast);

}  // namespace biotope::herd
