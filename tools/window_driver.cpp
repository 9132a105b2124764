#include "tools/window_driver.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QWindow>
#include <QtTest/QTest>

namespace biotope::viewer {
namespace {

constexpr int patience_ms = 30'000;

bool is_on_screen(const QWidget* widget) {
  return widget->isVisible() && widget->mapTo(widget->window(), widget->rect().center()).x() >= 0;
}

/// A dialog that waits for an answer. An editor does not, and deletes itself when it is closed.
QDialog* asking_dialog() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  return dialog != nullptr && !dialog->testAttribute(Qt::WA_DeleteOnClose) ? dialog : nullptr;
}

QString plain(QString text) { return text.remove('&'); }

}  // namespace

WindowDriver::WindowDriver(std::span<const WorldKind> kinds, QSize size) : kinds_(kinds) {
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
  qputenv("XDG_DATA_HOME", path("data").toUtf8());
  connect(&dialog_timer_, &QTimer::timeout, this, &WindowDriver::answer_dialog);
  start_again(size);
}

WindowDriver::~WindowDriver() = default;

void WindowDriver::start_again(QSize size) {
  window_.reset();
  window_ = std::make_unique<MainWindow>(
      SessionOptions{kinds_, {path("autosave").toStdString()}, engine});
  if (size.isValid()) {
    window_->setWindowState({});
    window_->setGeometry({{}, size});
  }
  window_->show();
  window_->activateWindow();
  wait_until([&] { return window_->isActiveWindow(); }, "the window to appear");
  dialog_timer_.start(100);
}

void WindowDriver::wait_until(const std::function<bool()>& is_so, const char* what) {
  if (!QTest::qWaitFor(is_so, patience_ms))
    throw std::runtime_error(std::string("waited in vain for ") + what);
}

void WindowDriver::open(const QString& scenario_or_saved,
                        const std::vector<std::string>& overrides) {
  window_->open(scenario_or_saved, {.overrides = overrides, .is_paused = true});
  wait_until_idle();
}

void WindowDriver::wait_until_idle() const {
  wait_until([&] { return !window_->is_opening() && !QApplication::activeModalWidget(); },
             "a world to open");
  window_->activateWindow();
  wait_until([&] { return window_->isActiveWindow(); }, "the window to be active");
  if (window_->controller() == nullptr) return;
  QObject listener;
  bool has_arrived = false;
  bool is_heard = false;
  connect(&controller(), &WorldController::changed, &listener, [&] { is_heard = has_arrived; });
  controller().simulation().await([&](Session& session) {
    while (session.goal()) session.seek_one_step();
    QMetaObject::invokeMethod(&listener, [&] { has_arrived = true; });
  });
  wait_until([&] { return is_heard && (controller().is_running() || canvas().is_up_to_date()); },
             "the window to show the world");
}

void WindowDriver::run_to(std::uint64_t step) const {
  controller().simulation().await([&](Session& session) {
    while (session.now().step < step) session.step();
  });
  wait_until_idle();
}

void WindowDriver::read_world(const std::function<void(const World&)>& look) const {
  controller().simulation().await([&](Session& session) {
    while (session.goal()) session.seek_one_step();
    look(session.world());
  });
}

std::uint64_t WindowDriver::hash() const {
  std::uint64_t found = 0;
  read_world([&](const World& world) { found = world.hash(); });
  return found;
}

QWidget& WindowDriver::named(const QString& name) const {
  const QList<QWidget*> all = window_->findChildren<QWidget*>(name);
  if (all.isEmpty()) throw std::runtime_error("the window has no " + name.toStdString());
  const auto seen = std::ranges::find_if(all, is_on_screen);
  return seen != all.end() ? **seen : *all.front();
}

void WindowDriver::press(const QString& keys) const {
  const QKeyCombination chord = QKeySequence(keys)[0];
  QWidget* popup = QApplication::activePopupWidget();
  QTest::keyClick((popup != nullptr ? popup : window_.get())->windowHandle(), chord.key(),
                  chord.keyboardModifiers());
}

void WindowDriver::type(const QString& text) const {
  for (const char letter : text.toLatin1()) {
    QWidget* popup = QApplication::activePopupWidget();
    if (letter == '\n' || letter == '\t') {
      press(letter == '\n' ? "Return" : "Tab");
    } else {
      QTest::keyClick((popup != nullptr ? popup : window_.get())->windowHandle(), letter);
    }
  }
}

void WindowDriver::click(const QWidget& widget, std::optional<QPoint> at) const {
  QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                    widget.mapTo(widget.window(), at.value_or(widget.rect().center())));
}

void WindowDriver::click(const QString& button) const {
  // A new page takes several rounds to lay itself out.
  for (int round = 0; round < 5; ++round) QCoreApplication::processEvents();
  for (const auto* each : window_->findChildren<QAbstractButton*>()) {
    const QWidget* modal = QApplication::activeModalWidget();
    if (modal != nullptr && each->window() != modal) continue;
    if (plain(each->text()) == button && is_on_screen(each)) return click(*each);
  }
  throw std::runtime_error("there is no button " + button.toStdString());
}

QPoint WindowDriver::on_canvas(Point at) const { return viewport().to_screen(at).toPoint(); }

QPoint WindowDriver::pixel_of(Point3f at) const {
  const Point2f pixel = canvas_3d().camera().project(at).value();
  return QPointF(pixel.x, pixel.y).toPoint();
}

QPoint WindowDriver::pixel_of_part(const std::string& title) const {
  std::vector<Block> blocks = canvas_3d().scene_3d()->blocks;
  read_world([&](const World& world) {
    std::erase_if(blocks, [&](const Block& block) {
      const std::optional<Inspection> found = world.inspector().inspect({"part", block.id});
      return !found || !found->title.starts_with(title);
    });
  });
  const PerspectiveCamera camera = canvas_3d().camera();
  std::ranges::sort(blocks, {}, [&](const Block& block) { return camera.depth_of(block.centre); });
  for (const Block& block : blocks) {
    if (!camera.project(block.centre)) continue;
    const std::optional<PointerTarget> pointer = canvas_3d().pointer_at(pixel_of(block.centre));
    if (pointer && pointer->object.id == block.id) return pixel_of(block.centre);
  }
  throw std::runtime_error("no " + title + " is in sight");
}

void WindowDriver::click(Point in_the_world) const { click(canvas(), on_canvas(in_the_world)); }

void WindowDriver::drag(const QWidget& widget, const QList<QPoint>& way,
                        Qt::KeyboardModifiers keys) const {
  QWindow* handle = widget.window()->windowHandle();
  QTest::mousePress(handle, Qt::LeftButton, keys, widget.mapTo(widget.window(), way.front()));
  for (const QPoint at : way) {
    QTest::mouseMove(handle, widget.mapTo(widget.window(), at));
    read_world([](const World&) {});  // The world keeps up with a real mouse.
  }
  QTest::mouseRelease(handle, Qt::LeftButton, keys, widget.mapTo(widget.window(), way.back()));
}

void WindowDriver::drag(const std::vector<Point>& way, Qt::KeyboardModifiers keys) const {
  QList<QPoint> pixels;
  for (const Point at : way) pixels << on_canvas(at);
  drag(canvas(), pixels, keys);
}

void WindowDriver::scroll(Point at, int notches) const { scroll_over(on_canvas(at), notches); }

void WindowDriver::scroll_over(QPoint on_the_canvas, int notches) const {
  const QPointF place = on_the_canvas;
  QWheelEvent turn(place, canvas().mapToGlobal(place), {}, {0, 120 * notches}, {}, {},
                   Qt::NoScrollPhase, false);
  QApplication::sendEvent(&canvas(), &turn);
}

void WindowDriver::fill_in(const QString& control, const QString& text) const {
  QWidget& found = named(control);
  for (QWidget* outer = &found; outer != nullptr; outer = outer->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&found, 0, 0);
  }
  const QWidget* line = found.findChild<QLineEdit*>();
  click(line != nullptr ? *line : found);
  press("Ctrl+A");
  type(text + '\n');
}

void WindowDriver::pick(const QString& control, const QString& choice) const {
  auto* menu = qobject_cast<QComboBox*>(&named(control));
  if (menu == nullptr) menu = named(control).findChild<QComboBox*>();
  const int wanted = menu->findText(choice);
  if (wanted < 0 || !menu->isEnabled())
    throw std::runtime_error("there is no choice " + choice.toStdString());
  while (menu->currentIndex() != wanted)
    QTest::keyClick(menu, menu->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

void WindowDriver::answer_dialog() {
  QDialog* dialog = asking_dialog();
  if (dialog == nullptr) return;
  const auto* box = qobject_cast<QMessageBox*>(dialog);
  if (box != nullptr) messages << box->text();
  if (answers.empty()) return dialog->reject();
  const QString answer = answers.front();
  answers.pop_front();
  if (box == nullptr) {
    // Not key by key: a file dialog's completer, which works in the background, would race them.
    const QString name = qobject_cast<QFileDialog*>(dialog) != nullptr ? "fileNameEdit" : QString();
    dialog->findChild<QLineEdit*>(name)->setText(answer);
    return dialog->accept();
  }
  for (QAbstractButton* button : box->buttons()) {
    if (plain(button->text()) == answer) return QTest::mouseClick(button, Qt::LeftButton);
  }
  messages << "no button " + answer;
  dialog->reject();
}

}  // namespace biotope::viewer
