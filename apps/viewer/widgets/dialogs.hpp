#pragma once

#include <QMessageBox>

namespace biotope::viewer {

/// A box that shows its words as they are. Returns the button that was clicked.
int show_message(QWidget* parent, QMessageBox::Icon sign, const QString& words,
                 QMessageBox::StandardButtons buttons);
void show_error(QWidget* parent, const QString& what_failed, const QString& cause);

// File dialogs that begin where the last one ended. Each gives nothing if it is cancelled.
QString ask_for_file(QWidget* parent, const QString& title, const QString& filter);
QString ask_for_folder(QWidget* parent, const QString& title);
/// `name` is the suggestion. Its extension, if any, is added to a name that has none.
QString ask_for_new_path(QWidget* parent, const QString& title, const QString& name,
                         const QString& extension = {});

}  // namespace biotope::viewer
