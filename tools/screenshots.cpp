// Writes the gallery's pictures and the manual's screenshots. './dev screenshots' runs it.
#include <QApplication>
#include <QDir>
#include <QEventLoop>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <iostream>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/scene/wrapping_geometry.hpp"
#include "lab/world_kinds.hpp"
#include "render/picture.hpp"
#include "tools/window_driver.hpp"
#include "viewer/process_setup.hpp"
#include "viewer/widgets/inspection_view.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// Long enough for a scenario to show its point.
constexpr std::uint64_t most_steps = 8000;
constexpr QSize card_size(640, 270);
constexpr double widest_view = 170;

/// The place nearest to `middle` around which a view of that size shows nothing but the world.
Point kept_within(Point middle, const Region& size, const Extent& extent) {
  const auto kept = [](double place, double span, double low, double high, double period) {
    return period > 0 ? place : std::min(std::max(place, low + span / 2), high - span / 2);
  };
  const Region& whole = extent.whole;
  return {kept(middle.x, size.width(), whole.left, whole.right, extent.period.x),
          kept(middle.y, size.height(), whole.bottom, whole.top, extent.period.y)};
}

/// Of the views around some of the living, the one that holds the most of them.
Region liveliest_view(const World& world) {
  const Extent extent = world.inspector().extent();
  const double shape = 1.0 * card_size.width() / card_size.height();
  const double wide = std::min({extent.whole.width(), extent.whole.height() * shape, widest_view});
  const Region size{0, 0, wide, wide / shape};
  std::vector<ObjectId> objects;
  for (const Birth& birth : world.inspector().born_after(0)) objects.push_back(birth.child);
  const std::vector<ObjectLocation> living = world.inspector().locate(objects);
  Point best = middle_of(extent.whole);
  std::ptrdiff_t most = 0;
  for (std::size_t i = 0; i < living.size(); i += living.size() / 50 + 1) {
    const Point centre = kept_within(living[i].at, size, extent);
    const auto count = std::ranges::count_if(living, [&](const ObjectLocation& seen) {
      return std::abs(seen.at.x - centre.x) < size.width() / 3 &&
             std::abs(seen.at.y - centre.y) < size.height() / 2;
    });
    if (count > std::exchange(most, std::max(most, count))) best = centre;
  }
  return centred_on(best, size);
}

void draw_gallery(std::string_view kind) {
  for (const Builtin& builtin : builtins()) {
    if (builtin.world() != kind || builtin.extension() != scenario_extension) continue;
    const Scenario scenario = parse_scenario(builtin.bytes, builtin.name(), world_kinds());
    const auto world = find_kind(world_kinds(), scenario.world).create(scenario, 1, {});
    const bool shows_its_end = builtin.name() == "ocean/origins" ||
                               builtin.name() == "ocean/refuge" ||
                               builtin.name() == "garden/forest";
    const bool has_brief = kind == "floor" && !scenario.lists.at("rooms").empty();
    const std::uint64_t enough = has_brief ? 200 : kind == "floor" ? most_steps / 4 : most_steps;
    world->run_to(shows_its_end ? scenario.steps : std::min(scenario.steps, enough));
    SceneRequest request{{}, card_size.width(), card_size.height(), false};
    if (kind == "ocean" || kind == "herd") request.region = liveliest_view(*world);
    if (builtin.name() == "ocean/refuge") request.region = {150, 60, 430, 178};
    if (kind == "floor" && !has_brief)
      request.region = {-1, -1, world->inspector().extent().whole.right,
                        world->inspector().extent().whole.top - 1};
    if (kind == "herd") request.overlays = {"tracks"};
    const Picture picture = take_picture(world->scene(request));
    write_atomically(qt(builtin.name()).replace('/', '-').toStdString() + ".jpg",
                     encode_jpeg(picture));
  }
}

/// Once the panels have had time to catch up.
QImage picture_of(WindowDriver& driver, QWidget& widget) {
  driver.wait_until_idle();
  QEventLoop waiting;
  QTimer::singleShot(500, &waiting, &QEventLoop::quit);
  waiting.exec();
  return widget.grab().toImage();
}

Specimen member_of(WindowDriver& driver, const std::string& name) {
  std::vector<SpeciesSummary> all;
  driver.read_world([&](const World& world) { all = world.inspector().species(); });
  const auto species = std::ranges::find(all, name, &SpeciesSummary::name);
  if (species == all.end()) throw std::runtime_error("no " + name + " is alive");
  return species->member;
}

void save(const QImage& picture, const QString& name) {
  if (!picture.save(name, nullptr, name.endsWith("jpg") ? 90 : 0))
    throw std::runtime_error("cannot write " + name.toStdString());
}

void show_the_ocean() {
  WindowDriver driver(world_kinds());
  save(picture_of(driver, driver.window()), "start/window-gallery.jpg");

  driver.open("ocean/wilds");
  driver.click("No hints");
  driver.run_to(6000);
  driver.click(member_of(driver, "wild-predator").at);
  save(picture_of(driver, driver.window()), "start/window.jpg");
  driver.press("F");
  driver.wait_until_idle();
  driver.press("+");
  save(picture_of(driver, driver.window()), "start/window-inspector.jpg");

  driver.press("W");
  driver.press("Esc");
  driver.controller().go_to(4000);
  driver.wait_until_idle();
  driver.press("3");
  driver.drag({{60, 130}, {90, 142}, {130, 146}, {170, 140}, {200, 125}});
  driver.press("Ctrl+3");
  driver.click("Scatter 30");
  driver.run_to(5000);
  driver.click(driver.find<QWidget>("genome"));
  driver.press("Ctrl+End");
  driver.type("grow 3 spiks");
  save(picture_of(driver, driver.window()), "start/window-editing.jpg");

  QList<QImage> panels;
  for (const auto& [keys, title] :
       {std::pair{"Ctrl+2", "Parameters"}, {"Ctrl+4", "Catalogue"}, {"Ctrl+5", "Terrain"}}) {
    driver.press(keys);
    panels << picture_of(driver, driver.find<QWidget>(title));
  }
  const int stride = panels.front().width() + 12;
  QImage row(3 * stride - 12, 440, QImage::Format_RGB32);
  row.fill(theme::base);
  QPainter painter(&row);
  for (int i = 0; i < panels.size(); ++i) painter.drawImage(i * stride, 0, panels[i]);
  painter.end();
  save(row, "start/window-panels.png");
}

void show_the_chronicle() {
  WindowDriver driver(world_kinds());
  driver.open("ocean");
  driver.press("N");
  driver.run_to(40'000);
  const std::vector<ChronicleEntry> entries = driver.controller().status().chronicle;
  const auto chase = std::ranges::find(entries, "chase", &ChronicleEntry::kind);
  if (chase == entries.end()) throw std::runtime_error("nothing has come to chase its prey");
  driver.controller().go_to(*chase);
  WindowDriver::wait_until(
      [&] { return driver.find<InspectionView>("history").inspection().tables.size() == 2; },
      "a portrait");
  save(picture_of(driver, driver.window()), "start/window-chronicle.jpg");
}

void show_the_workshop() {
  WindowDriver driver(world_kinds());
  driver.open("ocean");
  driver.press("K");
  const auto& library = driver.find<QListWidget>("library");
  const QRect wolf = library.visualItemRect(library.findItems("wolf", Qt::MatchStartsWith).at(0));
  driver.click(*library.viewport(), wolf.center());
  driver.click("Open");
  const auto await = [&](const char* words) {
    WindowDriver::wait_until(
        [&] { return driver.find<QLabel>("tank state").text().contains(words); }, words);
  };
  await("It has 4 cells");
  driver.answers = {driver.path("wolf.png")};
  driver.click("Save card…");
  driver.click("Prey");
  await("prey 100%");
  driver.click("✕");
  save(picture_of(driver, driver.window()), "start/window-workshop.jpg");
  write_atomically("start/wolf.png", read_file(driver.path("wolf.png").toStdString()));

  driver.open("ocean/refuge");
  driver.click("No hints");
  driver.press("N");
  driver.run_to(120'000);
  driver.click("Region");
  driver.pick("law", "current up");
  driver.drag({{370, 100}, {370, 130}, {370, 160}});
  driver.run_to(120'300);
  driver.press("Ctrl+0");
  save(picture_of(driver, driver.window()), "worlds/ocean/regions.jpg");
}

void show_the_garden() {
  WindowDriver driver(world_kinds());
  driver.open("garden/meadow");
  driver.run_to(900);
  for (int click = 0; click < 2; ++click) {
    driver.click(driver.canvas(), driver.pixel_of_part("hip of beetle"));
    driver.wait_until_idle();
  }
  driver.press("F");
  save(picture_of(driver, driver.window()), "worlds/garden/window.jpg");
}

void show_the_patches() {
  WindowDriver driver(world_kinds());
  driver.open("patches/planet");
  driver.run_to(3000);
  driver.click(Point{7.2, 7.73});
  save(picture_of(driver, driver.window()), "worlds/patches/window.jpg");
}

void show_the_player() {
  WindowDriver driver(world_kinds());
  driver.open("patches/player");
  driver.run_to(400);
  driver.press("Ctrl+3");
  driver.fill_in("mitochondrion", "3");
  WindowDriver::wait_until([&] { return driver.find<QLabel>("forecast").text().startsWith("In "); },
                           "a forecast");
  save(picture_of(driver, driver.window()), "worlds/patches/player-panel.jpg");
}

void show_the_herd() {
  WindowDriver driver(world_kinds());
  driver.open("herd/mixed");
  driver.run_to(400);
  driver.click(member_of(driver, "starling").at);
  driver.press("F");
  driver.press("Ctrl+3");
  save(picture_of(driver, driver.window()), "worlds/herd/window.jpg");
}

void show_the_floor() {
  WindowDriver driver(world_kinds());
  driver.open("floor/office");
  driver.run_to(2000);
  driver.click(Point{10, 11});
  driver.press("Ctrl+3");
  save(picture_of(driver, driver.window()), "worlds/floor/window.jpg");
}

void show_a_brief() {
  WindowDriver driver(world_kinds());
  driver.open("floor/clinic");
  driver.run_to(400);
  save(picture_of(driver, driver.window()), "worlds/floor/plans.jpg");
  driver.click("Edit the brief…");
  QApplication::processEvents();
  save(driver.find<QWidget>("brief").grab().toImage(), "worlds/floor/brief.jpg");
}

void take_screenshots(std::string_view kind) {
  if (kind == "ocean") show_the_ocean();
  if (kind == "ocean") show_the_chronicle();
  if (kind == "ocean") show_the_workshop();
  if (kind == "garden") show_the_garden();
  if (kind == "herd") show_the_herd();
  if (kind == "floor") show_the_floor();
  if (kind == "floor") show_a_brief();
  if (kind != "patches") return;
  show_the_patches();
  show_the_player();
}

}  // namespace
}  // namespace biotope::viewer

int main(int argc, char** argv) try {
  const QApplication application(argc, argv);
  const QStringList words = QApplication::arguments();
  if (words.size() < 3)
    throw std::runtime_error("usage: screenshots gallery|manual FOLDER [WORLD...]");
  biotope::viewer::prepare_process();
  // Which also keeps away from any runs/ of the user's.
  if (!QDir::setCurrent(words[2])) throw std::runtime_error("no folder " + words[2].toStdString());
  const auto draw =
      words[1] == "gallery" ? biotope::viewer::draw_gallery : biotope::viewer::take_screenshots;
  const QStringList wanted = words.mid(3);
  for (const QString& name : wanted) biotope::find_kind(biotope::world_kinds(), name.toStdString());
  for (const biotope::WorldKind& kind : biotope::world_kinds()) {
    if (wanted.isEmpty() || wanted.contains(kind.name.c_str())) draw(kind.name);
  }
} catch (const std::exception& fault) {
  std::cerr << "screenshots: " << fault.what() << '\n';
  return 1;
}
