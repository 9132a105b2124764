#pragma once

#include <gmock/gmock.h>

#include <QFile>
#include <QJsonDocument>
#include <QLabel>
#include <QProcess>
#include <cstdio>

#include "lab/worlds.hpp"
#include "tools/user.hpp"
#include "viewer/panels/sheet.hpp"

namespace biotope::viewer {

class InTheWindow : public testing::Test {
 protected:
  std::int64_t count(const std::string& statistic) const {
    std::int64_t found = -1;
    user.look_into([&](const World& world) {
      for (const Statistic& each : world.statistics()) {
        if (each.name == statistic) found = std::get<std::int64_t>(each.value);
      }
    });
    return found;
  }
  std::string what_is_at(Point at) const {
    std::string kind;
    user.look_into([&](const World& world) { kind = world.describe(at).at(0).value; });
    return kind;
  }
  Colour colour_at(Point at) const {
    const QColor seen =
        user.canvas().grab().toImage().pixelColor(user.viewpoint().to_screen(at).toPoint());
    return Colour::hex(seen.rgb());
  }
  const Inspection& inspection_of(const std::string& title) const {
    const Inspection& shown = user.find<Sheet>("sheet").inspection();
    User::wait_until([&] { return shown.title.starts_with(title); }, title.c_str());
    return shown;
  }
  std::string banner() const {
    const auto& frame = user.find<QWidget>("banner");
    return frame.isVisible() ? frame.findChild<QLabel*>()->text().toStdString() : "";
  }
  std::string messages() const { return user.messages.join('\n').toStdString(); }
  void write_genome(const QString& text) const {
    user.press("Ctrl+3");
    user.click(user.find<QWidget>("genome"));
    user.press("Ctrl+A");
    user.type(text);
  }
  void place_cell(Point at) const {
    user.click("Cells");
    user.fill_in("radius", "0");
    user.click(at);
    user.click("Look");
    user.settle();
  }
  void paint_rock() const {
    user.click("Rock");
    user.drag({{40, 40}, {60, 44}, {80, 40}});
    user.settle();
  }
  void save_as(const QString& folder) {
    user.answers = {folder};
    user.press("Ctrl+S");
    user.settle();
  }
  static std::uint64_t hash_from(const QStringList& command) {
    // Not by QProcess, after whose way of forking the thread sanitizer sees races that are none.
    const QString line = QString("'%1' '%2' --json").arg(BIOTOPE_PROGRAM, command.join("' '"));
    FILE* program = ::popen(qPrintable(line), "r");  // NOLINT(bugprone-command-processor)
    QFile output;
    output.open(program, QIODevice::ReadOnly);
    const QJsonDocument summary = QJsonDocument::fromJson(output.readAll());
    EXPECT_EQ(::pclose(program), 0);
    return summary["hash"].toString().toULongLong(nullptr, 16);
  }

  User user{world_kinds()};
  QString mine = user.path("my run");
};

class InATank : public InTheWindow {
 protected:
  InATank() { user.open("ocean/tank"); }
};

}  // namespace biotope::viewer
