#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace biotope::ocean {

/// Brings parts of a sea up to date from a device. One that is made without a function does
/// nothing, for a sea that is up to date.
class PartFetcher {
 public:
  using Fetch = std::function<void(std::span<const void* const> parts, std::size_t bytes)>;

  PartFetcher() = default;
  explicit PartFetcher(Fetch fetch) : fetch_(std::move(fetch)) {}

  [[nodiscard]] bool is_needed() const { return fetch_ != nullptr; }

  /// `part_of(item)` points to whole words of the cells, of the links or of one column.
  void operator()(const auto& items, auto part_of) const {
    if (!is_needed() || items.empty()) return;
    std::vector<const void*> parts;
    parts.reserve(items.size());
    for (const auto& item : items) parts.push_back(part_of(item));
    fetch_(parts, sizeof *part_of(items[0]));
  }

  void columns(const auto& rows, const auto&... arrays) const {
    const auto fetch_one = [&](const auto& array) {
      (*this)(rows, [&](std::size_t row) { return &array[row]; });
    };
    (fetch_one(arrays), ...);
  }

 private:
  Fetch fetch_;
};

}  // namespace biotope::ocean
