#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

const std::string nerve = constant_output(3) + "grow 1 connect-any prio 7..7\n";
const std::string listener = "grow 1 neuron-in\n" + probe;

double heard(const std::string& sender, const std::string& receiver = listener) {
  Pair pair(sender, receiver);
  EXPECT_EQ(pair.dish.run(600).count("links"), 1);
  return pair.dish.cell(pair.other).probed();
}

TEST(NeuronOut, SendsItsOutputDownTheLink) {
  EXPECT_EQ(heard(nerve + "grow 1 neuron-out"), 3);
  EXPECT_EQ(heard(nerve), nothing_read);
}

TEST(NeuronOut, CanBeTurnedOff) {
  const std::string late_listener = "nothing\nnothing\nnothing\nnothing\nnothing\n" + listener;
  EXPECT_EQ(heard(nerve + "grow 1 neuron-out\ngrow 1 neuron-out off", late_listener), nothing_read);
  EXPECT_EQ(heard(nerve + "grow 1 neuron-out\nnothing", late_listener), 3);
}

TEST(NeuronOut, CanComeWithTheOrganelle) {
  EXPECT_EQ(heard("organelle connect-any connection neuron_out=true\n" + nerve), 3);
  EXPECT_EQ(heard("organelle connect-any connection neuron_out=false\n" + nerve), nothing_read);
}

TEST(NeuronOut, ReachesOnlyKin) {
  for (const std::string species : {"cell", "other"}) {
    Dish dish({"contacts.stiffness=0"});
    dish.add(nerve + "grow 1 neuron-out");
    const Id other = dish.add(listener, {.at = {33.9, 32}, .species = species});
    EXPECT_EQ(dish.run(600).count("links"), 1);
    EXPECT_EQ(dish.cell(other).probed(), species == "cell" ? 3 : nothing_read);
  }
}

TEST(NeuronIn, SumsWhatArrivedSinceItWasLastRead) {
  const std::string slow = "organelle neuron-in neuron-in cooldown=100\n";
  EXPECT_EQ(heard(nerve + "grow 1 neuron-out", slow + listener), 5 * 3);
}

TEST(NeuronIn, SumsSeveralSenders) {
  Pair pair(nerve + "grow 1 neuron-out", listener);
  pair.dish.add(constant_output(-0.5) + "grow 1 connect-any prio 7..7\ngrow 1 neuron-out",
                {.at = {35.8, 32}});
  EXPECT_EQ(pair.dish.run(600).cell(pair.other).probed(), 2.5);
}

TEST(NeuronIn, IsValidOnlyIfSomethingHasArrived) {
  const std::string watcher = R"(
            grow 1 neuron-in
            if 1 valid 1 = 1
      deaf: jump deaf unless all 1
            hormone 1 = 1
      hear: jump hear when all 1
            hormone 1 = 2)";
  const auto stage = [&](const std::string& sender) {
    Pair pair(constant_output(0) + "grow 1 connect-kin prio 7..7\n" + sender, watcher);
    return pair.dish.run(800).cell(pair.other).hormone(1);
  };
  EXPECT_EQ(stage(""), 0);
  EXPECT_EQ(stage("grow 1 neuron-out"), 1) << "a signal of 0 is a signal";
  EXPECT_EQ(stage("grow 1 neuron-out\nnothing\ngrow 1 neuron-out off"), 2);
}

}  // namespace
}  // namespace biotope::ocean::test
