#include "store/snapshot/snapshot.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <ostream>

#include "core/scenario/scenario_file.hpp"
#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "store/snapshot/file_format.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

namespace layout = snapshot_format;
using test::refusal;
using testing::HasSubstr;

class Snapshots : public testing::Test {
 protected:
  std::string save(int frogs) {
    scenario = parse_scenario(fmt::format("world = 'pond'\nwater.frogs = {}", frogs), "p",
                              test::pond_only());
    world = test::pond().create(scenario, identity.seed, {});
    for (int step = 0; step < 3; ++step) world->step();
    write_snapshot(path, identity, *world);
    return read_file(path);
  }

  bool is_seen_as_damaged(const std::string& bytes) {
    test::write_bytes(path, bytes);
    try {
      const Snapshot snapshot(path);
    } catch (const DamagedFile&) {
      return true;
    }
    return false;
  }

  /// The file with one number of its first column's index entry changed, and checksums to match.
  static std::string with_index_changed(std::string bytes, int which, std::uint64_t value) {
    std::uint64_t size = 0;
    std::memcpy(&size, &bytes[bytes.size() - layout::trailer_size], sizeof size);
    const std::size_t index = bytes.size() - layout::trailer_size - size;
    std::memcpy(&bytes[index + 3 + layout::world.size() + 8 * which], &value, sizeof value);
    const std::uint64_t checksum = layout::checksum(bytes.substr(index, size));
    std::memcpy(&bytes[bytes.size() - sizeof checksum], &checksum, sizeof checksum);
    return bytes;
  }

  test::Scratch scratch;
  std::string path = scratch / "a.biotope";
  RunIdentity identity{"pond", 2, UINT64_MAX, "pönd", "text\n"};
  Scenario scenario;
  std::unique_ptr<World> world;
};

TEST_F(Snapshots, GiveBackHeaderAndWorldWhateverItsSize) {
  for (const int frogs : {0, 10, 900'000}) {
    save(frogs);
    const Snapshot snapshot(path);
    EXPECT_EQ(snapshot.identity().world, "pond");
    EXPECT_EQ(snapshot.identity().rules_version, 2U);
    EXPECT_EQ(snapshot.identity().seed, UINT64_MAX);
    EXPECT_EQ(snapshot.identity().scenario_name, "pönd");
    EXPECT_EQ(snapshot.identity().scenario_text, "text\n");
    EXPECT_EQ(snapshot.step(), 3U);
    EXPECT_EQ(snapshot.hash(), world->hash());
    EXPECT_FALSE(snapshot.find("newts"));
    const auto restored = test::pond().restore(scenario, snapshot, {});
    EXPECT_EQ(restored->hash(), world->hash());
    EXPECT_EQ(restored->statistics(), world->statistics());
  }
}

TEST_F(Snapshots, HoldAColumnOfManyBlocks) {
  std::uint64_t noise = 1;
  identity.scenario_text.resize(std::size_t{3} << 20);
  for (char& letter : identity.scenario_text) {
    noise = noise * 6364136223846793005U + 1;
    letter = static_cast<char>(noise >> 56);
  }
  EXPECT_GT(save(1).size(), identity.scenario_text.size());
  EXPECT_TRUE(Snapshot(path).identity().scenario_text == identity.scenario_text);
}

TEST_F(Snapshots, NoticeAFlippedBitInAnyByteAndACutAtAnyLength) {
  const std::string sound = save(10);
  ASSERT_FALSE(is_seen_as_damaged(sound));
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string flipped = sound;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
    EXPECT_TRUE(is_seen_as_damaged(flipped)) << "flipped in byte " << at;
    EXPECT_TRUE(is_seen_as_damaged(sound.substr(0, at))) << "cut at " << at;
  }
  EXPECT_TRUE(is_seen_as_damaged(sound + '\0'));
  EXPECT_TRUE(is_seen_as_damaged(sound + sound));
}

TEST_F(Snapshots, CheckSizesEvenUnderSoundChecksums) {
  const std::string sound = save(10);
  ASSERT_FALSE(is_seen_as_damaged(with_index_changed(sound, 0, identity.world.size())));
  for (const std::uint64_t size : {0UL, 3UL, 5UL, 1UL << 40, UINT64_MAX}) {
    EXPECT_TRUE(is_seen_as_damaged(with_index_changed(sound, 0, size))) << size;
    EXPECT_TRUE(is_seen_as_damaged(with_index_changed(sound, 1, size))) << size;
  }
}

TEST_F(Snapshots, ANewerFormatIsNamedAndNotTakenForDamage) {
  test::write_bytes(path, layout::preamble(7) + "whatever comes next");
  EXPECT_THAT(refusal([&] { Snapshot{path}; }), HasSubstr("is in snapshot format 7"));
  std::string rebranded = save(1).replace(0, layout::preamble_size, layout::preamble(2));
  EXPECT_THROW(is_seen_as_damaged(rebranded), InputError);
}

TEST(AtomicWrite, AFailureLeavesTheOldFileAndNothingElse) {
  const test::Scratch scratch;
  const std::string path = scratch.write("file", "old");
  const auto fail_midway = [](std::ostream& out) {
    out << std::string(200'000, 'x');
    throw std::runtime_error("midway");
  };
  EXPECT_THROW(write_atomically(path, fail_midway), std::runtime_error);
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 1);
  write_atomically(path, "new");
  EXPECT_EQ(read_file(path), "new");
}

TEST(AtomicWrite, WritesThroughALink) {
  const test::Scratch scratch;
  const std::string path = scratch.write("file", "old");
  std::filesystem::create_symlink(path, scratch / "link");
  write_atomically(scratch / "link", "new");
  EXPECT_EQ(read_file(path), "new");
}

}  // namespace
}  // namespace biotope
