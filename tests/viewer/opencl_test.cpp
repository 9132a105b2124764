// The window on OpenCL. It runs with the shim troubled_card.
#include <filesystem>

#include "fixtures/pocl.hpp"
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

class OnADevice : public WindowFixture {
 protected:
  OnADevice() {
    driver.engine = test::on_pocl();
    driver.start_again();
    driver.open("ocean/tank");
  }
};

TEST_F(OnADevice, AnEditedWorldIsTheOneThatTheProcessorReplays) {
  paint_rock();
  write_genome("species spiky\ngrow 1 spikes\negg absolute 0.5");
  place_cell({150, 80});
  driver.click(Point{150, 80});
  inspection_of("spiky");
  driver.run_to(450);
  driver.read_world([](const World& world) { EXPECT_EQ(world.engine().backend, "opencl"); });
  EXPECT_GT(count("births"), 0);
  const std::uint64_t last = driver.hash();
  driver.press("Home");
  driver.wait_until_idle();
  driver.run_to(450);
  EXPECT_EQ(driver.hash(), last);
  save_as(run_folder);
  const QString first = run_folder + "/snapshots/step-000000000.biotope";
  EXPECT_EQ(hash_from({"inspect", run_folder}), last);
  for (const auto& file :
       std::filesystem::directory_iterator(run_folder.toStdString() + "/snapshots")) {
    if (file.path() != first.toStdString()) std::filesystem::remove(file);
  }
  EXPECT_EQ(hash_from({"resume", run_folder, "--steps", "450", "--backend", "simd"}), last);
}

TEST_F(OnADevice, WhenItIsLostTheWorldGoesOnOnTheProcessor) {
  driver.run_to(130);
  paint_rock();
  driver.run_to(160);
  const std::uint64_t work = driver.hash();
  setenv("LOST_AFTER_LAUNCHES", "0", 1);
  driver.press("Space");
  WindowDriver::wait_until([&] { return banner().find("was lost") != std::string::npos; },
                           "the message");
  WindowDriver::wait_until([&] { return driver.controller().status().now.step > 300; },
                           "the world to go on");
  unsetenv("LOST_AFTER_LAUNCHES");
  driver.press("Space");
  driver.read_world([](const World& world) { EXPECT_EQ(world.engine().backend, "simd"); });
  driver.press("Home");
  driver.wait_until_idle();
  driver.run_to(160);
  EXPECT_EQ(driver.hash(), work);
}

}  // namespace
}  // namespace biotope::viewer
