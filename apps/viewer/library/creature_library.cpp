#include "viewer/library/creature_library.hpp"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/scenario/builtin_files.hpp"
#include "lab/exports/exports.hpp"
#include "lab/portraits/cards.hpp"
#include "system/files.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {
namespace {

LibraryEntry entry_in(const QFileInfo& file, const WorldKind& kind) {
  LibraryEntry entry{file.filePath(), {kind.name, "", file.completeBaseName().toStdString()}};
  const std::string path = entry.path.toStdString();
  const std::string day = file.lastModified().date().toString(Qt::ISODate).toStdString();
  CreatureCard& card = entry.card;
  const std::optional<QString> fault = error_of([&] {
    if (is_a_png_file(path)) {
      card = read_card({path, read_file(path)});
      entry.picture.load(entry.path);
      if (card.origin.empty()) card.origin = "A card from elsewhere, kept on " + day;
      return;
    }
    card.genome = read_text_file(path);
    const bool is_a_design = path.ends_with(design_extension);
    if (is_a_design) card.design = card.genome;
    card.origin = (is_a_design ? "Designed here on " : "A draft from the editor, kept on ") + day;
  });
  if (fault) card.origin = fault->toStdString();
  return entry;
}

std::string encoded(const CreatureCard& card, const QImage& drawn) {
  if (drawn.isNull()) throw std::runtime_error("a card cannot be drawn without OpenGL.");
  // Its rows have no padding, since a card's side is a multiple of four.
  const QImage rgb = drawn.convertToFormat(QImage::Format_RGB888);
  return encode_card(card, {rgb.constBits(), static_cast<std::size_t>(rgb.sizeInBytes())},
                     rgb.width());
}

}  // namespace

QString library_folder(const WorldKind& kind) {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
         "/biotope/creatures/" + qt(kind.name);
}

std::vector<LibraryEntry> library_of(const WorldKind& kind) {
  const QStringList patterns = {"*.png", "*" + qt(design_extension),
                                "*" + qt(kind.genome_extension)};
  std::vector<LibraryEntry> entries;
  for (const QFileInfo& file :
       QDir(library_folder(kind)).entryInfoList(patterns, QDir::Files, QDir::Time))
    entries.push_back(entry_in(file, kind));
  return entries;
}

QString file_name_for(const std::string& name) {
  const QRegularExpression unsafe(R"([^\w ]+)", QRegularExpression::UseUnicodePropertiesOption);
  const QString plain = qt(name).replace(unsafe, " ").simplified().left(40).trimmed();
  return plain.isEmpty() ? "creature" : plain;
}

QString keep_in_library(const WorldKind& kind, const std::string& name, std::string_view extension,
                        std::string_view bytes) {
  make_folder(library_folder(kind).toStdString());
  const QString stem = library_folder(kind) + "/" + file_name_for(name);
  for (int copy = 1;; ++copy) {
    const QString path = stem + (copy == 1 ? "" : " " + QString::number(copy)) + qt(extension);
    if (!QFileInfo::exists(path)) write_atomically(path.toStdString(), bytes);
    if (read_file(path.toStdString()) == bytes) return path;
  }
}

void save_card_as(WorldController& controller, QWidget* asker, CreatureCard card,
                  const Scenario& home, Colour colour) {
  const QString path =
      ask_for_new_path(asker, "Save the creature's card", file_name_for(card.name), ".png");
  if (path.isEmpty()) return;
  const WorldKind* kind = &controller.kind();
  const auto job = [=, &controller](const PortraitThread::Draw& draw) mutable -> Reply {
    refuse_to_overwrite_a_run(path.toStdString());
    const Scene scene =
        card_picture(card, kind->portray(home, {"", card.genome}, {card_side, colour}));
    const std::string bytes = encoded(card, draw(scene));
    write_atomically(path.toStdString(), bytes);
    keep_in_library(*kind, card.name, ".png", bytes);
    return [&controller, path] {
      Q_EMIT controller.library_changed();
      Q_EMIT controller.inform("Saved " + path + ". Drop it on a window to release the creature.");
    };
  };
  controller.portraits().ask(&controller, "", job, [&controller](const QString& cause) {
    Q_EMIT controller.report_error("The card was not saved: " + cause);
  });
}

}  // namespace biotope::viewer
