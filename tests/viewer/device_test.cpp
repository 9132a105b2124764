// The window on OpenCL. It runs with the shim troubled_card.
#include <filesystem>

#include "fixtures/pocl.hpp"
#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

class OnADevice : public InTheWindow {
 protected:
  OnADevice() {
    user.engine = test::on_pocl();
    user.start_again();
    user.open("ocean/tank");
  }
};

TEST_F(OnADevice, AnEditedWorldIsTheOneThatTheProcessorReplays) {
  paint_rock();
  write_genome("species spiky\ngrow 1 spikes\negg absolute 0.5");
  place_cell({150, 80});
  user.click(Point{150, 80});
  inspection_of("spiky");
  user.run_to(450);
  user.look_into([](const World& world) { EXPECT_EQ(world.engine().backend, "opencl"); });
  EXPECT_GT(count("births"), 0);
  const std::uint64_t last = user.hash();
  user.press("Home");
  user.settle();
  user.run_to(450);
  EXPECT_EQ(user.hash(), last);
  save_as(mine);
  const QString first = mine + "/snapshots/step-000000000.biotope";
  EXPECT_EQ(hash_from({"inspect", mine}), last);
  for (const auto& file : std::filesystem::directory_iterator(mine.toStdString() + "/snapshots")) {
    if (file.path() != first.toStdString()) std::filesystem::remove(file);
  }
  EXPECT_EQ(hash_from({"resume", mine, "--steps", "450", "--backend", "simd"}), last);
}

TEST_F(OnADevice, WhenItIsLostTheWorldGoesOnOnTheProcessor) {
  user.run_to(130);
  paint_rock();
  user.run_to(160);
  const std::uint64_t work = user.hash();
  setenv("LOST_AFTER_LAUNCHES", "0", 1);
  user.press("Space");
  User::wait_until([&] { return banner().find("was lost") != std::string::npos; }, "the message");
  User::wait_until([&] { return user.desk().status().now.step > 300; }, "the world to go on");
  unsetenv("LOST_AFTER_LAUNCHES");
  user.press("Space");
  user.look_into([](const World& world) { EXPECT_EQ(world.engine().backend, "simd"); });
  user.press("Home");
  user.settle();
  user.run_to(160);
  EXPECT_EQ(user.hash(), work);
}

}  // namespace
}  // namespace biotope::viewer
