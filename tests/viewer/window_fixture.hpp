#pragma once

#include <gmock/gmock.h>

#include <QCoreApplication>
#include <QDropEvent>
#include <QFile>
#include <QJsonDocument>
#include <QLabel>
#include <QMimeData>
#include <QProcess>
#include <QWindow>
#include <cstdio>

#include "fixtures/scratch.hpp"
#include "lab/world_kinds.hpp"
#include "tools/window_driver.hpp"
#include "viewer/widgets/inspection_view.hpp"

namespace biotope::viewer {

class WindowFixture : public testing::Test {
 protected:
  std::int64_t count(const std::string& statistic) const {
    std::int64_t found = -1;
    driver.read_world([&](const World& world) {
      for (const Statistic& each : world.statistics()) {
        if (each.name == statistic) found = std::get<std::int64_t>(each.value);
      }
    });
    return found;
  }
  std::string what_is_at(Point at) const {
    std::string kind;
    driver.read_world(
        [&](const World& world) { kind = world.inspector().describe(at).at(0).value; });
    return kind;
  }
  Point place_of_the_chosen() const {
    Point at;
    driver.read_world([&](const World& world) {
      at = world.inspector().locate(driver.controller().chosen()).at(0).at;
    });
    return at;
  }

  QString write(const QString& name, const std::string& text) const {
    test::write_bytes(driver.path(name).toStdString(), text);
    return driver.path(name);
  }
  Colour colour_at(Point at) const {
    const QColor seen =
        driver.canvas().grab().toImage().pixelColor(driver.viewport().to_screen(at).toPoint());
    return Colour::hex(seen.rgb());
  }
  const Inspection& inspection_of(const std::string& title) const {
    const Inspection& shown = driver.find<InspectionView>("inspection").inspection();
    WindowDriver::wait_until([&] { return shown.title.starts_with(title); }, title.c_str());
    return shown;
  }
  void drop(const QString& path, const QWidget& target) const {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = target.mapTo(&driver.window(), target.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(driver.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(driver.window().windowHandle(), &release);
  }
  std::string label(const char* name) const {
    return driver.find<QLabel>(name).text().toStdString();
  }
  void await_label(const char* name, const std::string& part) const {
    WindowDriver::wait_until(
        [&] {
          return driver.find<QLabel>(name).isVisible() &&
                 label(name).find(part) != std::string::npos;
        },
        part.c_str());
  }
  std::string banner() const {
    const auto& frame = driver.find<QWidget>("banner");
    return frame.isVisible() ? frame.findChild<QLabel*>()->text().toStdString() : "";
  }
  std::string messages() const { return driver.messages.join('\n').toStdString(); }
  void write_genome(const QString& text) const {
    driver.press("Ctrl+3");
    driver.click(driver.find<QWidget>("genome"));
    driver.press("Ctrl+A");
    driver.type(text);
  }
  void place_cell(Point at) const {
    driver.click("Cells");
    driver.fill_in("radius", "0");
    driver.click(at);
    driver.click("Look");
    driver.wait_until_idle();
  }
  void paint_rock() const {
    driver.click("Rock");
    driver.drag({{40, 40}, {60, 44}, {80, 40}});
    driver.wait_until_idle();
  }
  void save_as(const QString& folder) {
    driver.answers = {folder};
    driver.press("Ctrl+S");
    driver.wait_until_idle();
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

  WindowDriver driver{world_kinds()};
  QString run_folder = driver.path("my run");
};

class OceanTankFixture : public WindowFixture {
 protected:
  OceanTankFixture() { driver.open("ocean/tank"); }
};

}  // namespace biotope::viewer
