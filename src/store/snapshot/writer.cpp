#include <zstd.h>

#include <ostream>

#include "store/snapshot/file_format.hpp"
#include "store/snapshot/snapshot.hpp"

namespace biotope {
namespace {

namespace layout = snapshot_format;

class SnapshotWriter final : public StateWriter {
 public:
  explicit SnapshotWriter(std::ostream& out) : out_(out), block_(ZSTD_CStreamOutSize(), '\0') {
    if (!zstd_) throw std::bad_alloc();
    layout::compressed(
        ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_compressionLevel, layout::zstd_level));
    out_ << layout::preamble(layout::version);
  }

  void put_bytes(std::string_view name, ColumnType type, std::span<const std::byte> bytes,
                 Role role) override {
    hasher_.put_bytes(name, type, bytes, role);
    layout::RunningChecksum checksum;
    std::uint64_t stored_size = 0;
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    for (std::size_t left = 1; left > 0;) {
      ZSTD_outBuffer output{block_.data(), block_.size(), 0};
      left = layout::compressed(ZSTD_compressStream2(zstd_.get(), &output, &input, ZSTD_e_end));
      const std::string_view stored(block_.data(), output.pos);
      out_ << stored;
      checksum.add(stored);
      stored_size += stored.size();
    }
    layout::append(index_, static_cast<std::uint16_t>(name.size()));
    index_ += name;
    layout::append(index_, type);
    layout::append(index_, std::uint64_t{bytes.size()});
    layout::append(index_, stored_size);
    layout::append(index_, checksum.digest());
  }

  void finish() {
    put_one(layout::hash, hasher_.digest(), Role::record);
    std::string trailer;
    layout::append(trailer, std::uint64_t{index_.size()});
    layout::append(trailer, layout::checksum(index_));
    out_ << index_ << trailer;
  }

 private:
  std::ostream& out_;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd_{ZSTD_createCCtx(), &ZSTD_freeCCtx};
  std::string block_;
  std::string index_;
  StateHasher hasher_;
};

}  // namespace

void write_snapshot(const std::string& path, const RunIdentity& identity, const World& world,
                    std::uint64_t edits) {
  write_snapshot(path, identity, {world.step_count(), edits},
                 [&](StateWriter& writer) { world.save(writer); });
}

void write_snapshot(const std::string& path, const RunIdentity& identity, HistoryPoint point,
                    const SaveFunction& save) {
  write_atomically(path, [&](std::ostream& out) { write_snapshot(out, identity, point, save); });
}

void write_snapshot(std::ostream& out, const RunIdentity& identity, HistoryPoint point,
                    const SaveFunction& save) {
  SnapshotWriter writer(out);
  writer.put_text(layout::world, identity.world, Role::record);
  writer.put_one(layout::rules_version, identity.rules_version, Role::record);
  writer.put_one(layout::seed, identity.seed, Role::record);
  writer.put_one(layout::step, point.step, Role::record);
  writer.put_one(layout::edits, point.edits, Role::record);
  writer.put_text(layout::scenario_name, identity.scenario_name, Role::record);
  writer.put_text(layout::scenario_text, identity.scenario_text, Role::record);
  save(writer);
  writer.finish();
}

}  // namespace biotope
