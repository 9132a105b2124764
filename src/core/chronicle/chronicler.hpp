#pragma once

#include <deque>
#include <map>
#include <set>

#include "core/chronicle/census.hpp"

namespace biotope {

/// A crowded world has its censuses at only some multiples of this.
inline constexpr std::uint64_t steps_between_censuses = 500;

/// Those that every world has. `ChronicleTerms` names the others.
namespace entry_kinds {
inline constexpr const char* gain = "gain";
inline constexpr const char* loss = "loss";
inline constexpr const char* comeback = "comeback";
inline constexpr const char* sweep = "sweep";
inline constexpr const char* extinction = "extinction";
inline constexpr const char* collapse = "collapse";
}  // namespace entry_kinds

struct ChronicleEntry {
  std::uint64_t step = 0;
  std::string kind;
  std::string text;
  std::string species;  ///< Its name.
  Colour colour;
  Specimen specimen;
  std::uint64_t seen_step = 0;  ///< When the specimen was there. Earlier for an extinction.
  bool operator==(const ChronicleEntry&) const = default;
};

/// What the censuses have shown of one trait in one species.
struct TraitHistory {
  /// A gain, a loss and a return are each told once at most, and in that order.
  enum class Told : std::uint8_t { nothing, gain, loss, all };

  bool was_common = false;
  bool was_absent = false;
  int censuses_absent = 0;  ///< In a row, up to now.
  Told told = Told::nothing;
};

/// What the censuses have shown of a species that was ever worth noting.
struct SpeciesHistory {
  SpeciesSummary last;  ///< At `last_seen`, but for the deaths.
  std::uint64_t first_seen = 0;
  std::uint64_t last_seen = 0;
  std::optional<std::uint64_t> extinct_step;  ///< The first census without it.
  std::int64_t peak = 0;
  double peak_share = 0;
  /// A genome from its better days, whose text the run keeps.
  std::uint64_t typical_genome = 0;
  std::uint64_t typical_since = 0;
  std::int64_t typical_among = 0;

  bool was_rare = false;
  bool has_swept = false;
  std::map<std::string, TraitHistory> traits;  ///< By kind.
};

/// What a chronicler must know so as not to tell a first, or a record, for a second time.
struct ChronicleMemory {
  std::set<std::string> invented;  ///< Kinds of trait.
  /// Each family, with a trait that it was released with or had before the chronicle.
  std::set<std::pair<std::string, std::string>> inherited;
  std::map<std::string, std::int64_t> records;
};

/// Finds the news in a world's censuses. It never sees the world, so it cannot change it, and the
/// same censuses always bring it to the same state.
class Chronicler {
 public:
  Chronicler() = default;
  /// To go on with a story whose censuses are not at hand.
  explicit Chronicler(ChronicleMemory memory) : memory_(std::move(memory)) {}

  [[nodiscard]] const ChronicleMemory& memory() const { return memory_; }
  [[nodiscard]] bool is_due(std::uint64_t step) const;
  [[nodiscard]] std::optional<std::uint64_t> last_step() const { return last_step_; }
  /// Without the species that are too rare to matter.
  [[nodiscard]] Census abridged(Census census) const;
  /// Takes an abridged census, and returns its news. The first has none: it shows how things stand.
  std::vector<ChronicleEntry> take(const Census& census, const ChronicleTerms& terms);

  /// Those that had the trait from the start, and so cannot bring its first.
  [[nodiscard]] std::vector<std::string> families_born_with(const std::string& trait) const;
  /// By name.
  [[nodiscard]] const std::map<std::string, SpeciesHistory>& species() const { return species_; }
  /// Those that the last census has made worth keeping for good, in rising order.
  [[nodiscard]] const std::set<std::uint64_t>& noted_genomes() const { return noted_genomes_; }

 private:
  struct Topic {
    std::uint64_t quiet_until = 0;
    std::uint64_t pause = steps_between_censuses;
    double greatest = 0;
  };

  /// Whether to tell of something that may happen again and again. Each telling makes the next
  /// wait longer, unless it is greater than all before.
  bool is_news(const std::string& topic, double size);
  void tell(const std::string& kind, std::string text, const SpeciesSummary& species,
            const Specimen& specimen);
  void update(const SpeciesSummary& species, const Census& census);
  void find_firsts(const SpeciesSummary& species, const Census& census,
                   const ChronicleTerms& terms);
  void find_changes(const SpeciesSummary& species, const Census& census,
                    const ChronicleTerms& terms);
  void find_sweep(const SpeciesSummary& species, const Census& census, const ChronicleTerms& terms);
  void find_records(const Census& census, const ChronicleTerms& terms);
  void find_extinctions(const ChronicleTerms& terms);
  void find_collapse(const Census& census, const ChronicleTerms& terms);

  std::optional<std::uint64_t> last_step_;
  bool is_first_census_ = true;
  /// A trait that is common up to here is older than the chronicle.
  std::uint64_t settling_step_ = 0;
  std::map<std::string, SpeciesHistory> species_;
  ChronicleMemory memory_;
  std::map<std::string, Topic> topics_;
  std::deque<std::pair<std::int64_t, std::uint64_t>> recent_living_;  ///< Each with its step.
  std::int64_t last_living_ = 0;
  std::vector<ChronicleEntry> news_;
  std::set<std::uint64_t> noted_genomes_;
};

}  // namespace biotope
