// The user's own creatures: a folder for each world, with one file for each card, design or draft.
#pragma once

#include <QImage>
#include <vector>

#include "core/scenario/creature_card.hpp"
#include "viewer/world_controller.hpp"

namespace biotope::viewer {

struct LibraryEntry {
  QString path;  ///< Empty for one that is built in.
  CreatureCard card;
  QImage picture{};
};

QString library_folder(const WorldKind& kind);
/// The newest first. A file that cannot be read has the cause in place of its origin.
std::vector<LibraryEntry> library_of(const WorldKind& kind);
/// Returns its path, which is that of an equal file if there is one. It replaces nothing, and
/// throws if it cannot write.
QString keep_in_library(const WorldKind& kind, const std::string& name, std::string_view extension,
                        std::string_view bytes);
/// With nothing that a path or a shell would take for more than a letter.
QString file_name_for(const std::string& name);

/// Asks for a path, draws the card in the background, and saves it there and in the library.
void save_card_as(WorldController& controller, QWidget* asker, CreatureCard card,
                  const Scenario& home, Colour colour = {});

}  // namespace biotope::viewer
