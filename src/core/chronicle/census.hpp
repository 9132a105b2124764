// What a world tells the chronicler: the words for its own kinds of news, and a count of its life.
#pragma once

#include <span>

#include "core/world/species.hpp"

namespace biotope {

/// Something that creatures are seen to do, and that evolution may invent.
struct TraitTerms {
  std::string kind;   ///< Of the entry for its first appearance, as in "predator".
  std::string title;  ///< Of that entry, as in "The first predators".
  std::string habit;  ///< What those that have it do, as in "live on prey".
  std::string noun;   ///< As in "Hunting".
};

/// Something of which the greatest so far is news.
struct RecordTerms {
  std::string kind;   ///< As in "largest-body".
  std::string title;  ///< As in "A new largest body".
  std::string unit;   ///< As in "cell".
  std::int64_t least = 1;
};

struct ChronicleTerms {
  std::string member = "creature";  ///< What `SpeciesSummary::living` counts.
  std::vector<TraitTerms> traits{};
  std::vector<RecordTerms> records{};

  /// Null if there is none.
  [[nodiscard]] const TraitTerms* trait(std::string_view kind) const;
  /// Of every entry that such a world can have.
  [[nodiscard]] std::vector<std::string> kinds() const;
};

/// The greatest of its kind among the living.
struct RecordHolder {
  std::string kind;
  std::int64_t amount = 0;
  bool is_a_founder = false;
  std::string species{};  ///< Its name.
  Specimen specimen{};
};

struct Census {
  std::uint64_t step = 0;
  std::int64_t living = 0;
  /// The commonest first. It may end with some that have lately died out.
  std::vector<SpeciesSummary> species{};
  std::vector<RecordHolder> records{};
};

/// One census from those of all islands, in order.
Census merged(std::span<const Census> islands);

}  // namespace biotope
