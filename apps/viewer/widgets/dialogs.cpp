#include "viewer/widgets/dialogs.hpp"

#include <QFileDialog>
#include <QSettings>

#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {
namespace {

QString last_folder() {
  const QString folder = QSettings().value("folder").toString();
  return !folder.isEmpty() && QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

QString remembered(const QString& path) {
  if (!path.isEmpty()) QSettings().setValue("folder", QFileInfo(path).absolutePath());
  return path;
}

}  // namespace

int show_message(QWidget* parent, QMessageBox::Icon sign, const QString& words,
                 QMessageBox::StandardButtons buttons) {
  QMessageBox box(sign, "Biotope", words, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  return box.exec();
}

void show_error(QWidget* parent, const QString& what_failed, const QString& cause) {
  show_message(parent, QMessageBox::Warning, what_failed + "\n\n" + as_sentence(cause),
               QMessageBox::Ok);
}

QString ask_for_file(QWidget* parent, const QString& title, const QString& filter) {
  return remembered(
      QFileDialog::getOpenFileName(parent, title, last_folder(), filter + ";;All files (*)"));
}

QString ask_for_folder(QWidget* parent, const QString& title) {
  return remembered(QFileDialog::getExistingDirectory(parent, title, last_folder()));
}

QString ask_for_new_path(QWidget* parent, const QString& title, const QString& name,
                         const QString& extension) {
  const QDir folder(last_folder());
  QString free_name = name + extension;
  for (int copy = 2; folder.exists(free_name); ++copy)
    free_name = QString("%1-%2%3").arg(name, QString::number(copy), extension);
  QFileDialog dialog(parent, title, folder.path());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(extension);
  if (!extension.isEmpty()) dialog.setNameFilter("*" + extension);
  dialog.selectFile(free_name);
  return dialog.exec() == QDialog::Accepted ? remembered(dialog.selectedFiles().value(0)) : "";
}

}  // namespace biotope::viewer
