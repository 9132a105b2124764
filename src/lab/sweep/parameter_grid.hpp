#pragma once

#include <string>
#include <vector>

namespace biotope::sweep {

struct VariedKey {
  std::string key;
  std::vector<std::string> values;  ///< As they were typed.
};

/// Every combination of the values of some keys: its points. The last key changes fastest.
class ParameterGrid {
 public:
  /// Each text reads "KEY=V1,V2". A comma within brackets or quotes is part of a value. Throws
  /// `InputError`.
  explicit ParameterGrid(const std::vector<std::string>& varied);

  [[nodiscard]] const std::vector<VariedKey>& axes() const { return axes_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::vector<std::string> values(std::size_t point) const;
  /// As `--set` takes them.
  [[nodiscard]] std::vector<std::string> assignments(std::size_t point) const;
  /// Safe as the name of a folder, and the same in any grid with these keys.
  [[nodiscard]] std::string name(std::size_t point) const;

 private:
  /// With any quotes around them.
  [[nodiscard]] std::vector<std::string> as_typed(std::size_t point) const;

  std::vector<VariedKey> axes_;
  std::size_t size_ = 1;
};

}  // namespace biotope::sweep
