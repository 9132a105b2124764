#pragma once

#include <QWidget>

#include "viewer/desk.hpp"

namespace biotope::viewer {

class GenomeForm;

/// Where an organism's rules and nerves are written, to be planted or given to a living body.
class GenomePanel final : public QWidget {
 public:
  explicit GenomePanel(Desk& desk);

  /// Gives an entry of [[founders]] this genome. If that is faulty, shows the panel and throws
  /// `InputError`.
  [[nodiscard]] Edit with_genome(Edit founders) const;

 private:
  QLayout* make_uses();
  [[nodiscard]] bool is_a_part_chosen() const;
  void rewrite_the_chosen();

  Desk& desk_;
  GenomeForm* form_;
};

}  // namespace biotope::viewer
