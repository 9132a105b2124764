#include "garden/breeding/breeder.hpp"

namespace biotope::garden {

void declare_breeding(Schema& schema) {
  using P = Parameter;
  schema.parameters.insert(
      schema.parameters.end(),
      {P::file("breed.genome", std::string(genome_extension),
               "An animal to breed from. With it, all animals pass through each other, and none "
               "eats, grows or lays.")
           .fixed(),
       P::number("breed.scramble", 0, 0, 10, "",
                 "The deviation of a random number that is added to each weight of the first "
                 "generation's nerves.")
           .fixed(),
       P::whole("breed.seconds", 10, 1, 600, "s", "The length of a trial, after 1 s to settle.")
           .fixed(),
       P::whole("breed.recheck", 3, 1, 8, "",
                "Each is tried a second time with its physics split this much finer, and the worse "
                "trial counts, so that no gait wins by the errors of one time step. 1 for no "
                "second trial.")
           .fixed(),
       P::whole("breed.heats", 1, 1, 64, "",
                "Above 1, a generation is a race: all face the same start, the hopeless drop out, "
                "and the closest get up to this many starts.")
           .fixed(),
       P::share("breed.finalists", 1,
                "The share that go on to the second trial. The rest drop out, and "
                "cannot be among breed.survivors. A race ignores it.")
           .fixed(),
       P::whole("breed.population", 24, 1, 400, "", "The animals in each generation."),
       P::share("breed.survivors", 0.25, "The share that breed, and are tried again."),
       P::number("breed.headstart", 15, 0, 120, "s", "How long each grows, fed, before its trial."),
       P::choice("breed.score", {"distance", "forward", "thrift", "lengths", "chase"},
                 "distance: how far its centre of mass ends from its start, on the level. forward: "
                 "the same, along +z only. thrift: distance, divided by 1 plus the glucose that it "
                 "used for each kilogram and second. lengths: distance, in lengths of its body. "
                 "chase: how far it moves toward food that moves, in lengths, and 1 more for each "
                 "catch."),
       P::number(
           "breed.least_length", 1, 0, 100, "m",
           "In a score, a shorter body counts as this long, so that shrinking earns nothing."),
       P::number("breed.least_stroke", 0, 0, 3, "rad",
                 "An animal whose hinges swing less than this loses most of its score, so that "
                 "trembling earns nothing."),
       P::number("breed.most_tempo", 0, 0, 30, "1/s",
                 "Likewise for one that makes more strokes than this, which a step is too long to "
                 "follow; 0 for no limit."),
       P::share("breed.part_cost", 0, "The share of its score that each part costs an animal."),
       P::flag("breed.tested_only", false,
               "Mutation adds only what a trial can test, and is tried again until the body has a "
               "hinge and stops growing by itself."),
       P::number("breed.food_distance", 3, 0.5, 100, "m",
                 "In a chase, how far from each animal its food is put out."),
       P::number("breed.food_speed", 0.3, 0, 10, "m/s", "How fast the food moves."),
       P::number("breed.food_seconds", 5, 0.5, 600, "s",
                 "Food that is not caught in this time is put out anew.")});
}

TrialLaws read_trial_laws(const Settings& settings) {
  return {steps_to_settle + steps_per_second * settings.whole("breed.seconds"),
          static_cast<std::size_t>(settings.whole("breed.recheck"))};
}

}  // namespace biotope::garden
