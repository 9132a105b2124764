#pragma once

#include <QWidget>

#include "viewer/world_controller.hpp"

namespace biotope::viewer {

class GenomeForm;

/// The `ObjectId::kind` of a part of a body.
inline constexpr std::string_view part_kind = "part";

/// Where an organism's rules and nerves are written, to be planted or given to a living body.
class GenomePanel final : public QWidget {
 public:
  explicit GenomePanel(WorldController& controller);

  /// Gives an entry of [[founders]] this genome, as `GenomeForm::with_genome` does.
  [[nodiscard]] Edit with_genome(Edit founders) const;

 private:
  QLayout* make_uses();
  [[nodiscard]] bool is_a_part_chosen() const;
  void rewrite_the_chosen();

  WorldController& controller_;
  GenomeForm* form_;
};

}  // namespace biotope::viewer
