// Where the window keeps things, and where the user last did.
#pragma once

#include <QString>
#include <QStringList>

#include "lab/session/workshop.hpp"

class QWidget;

namespace biotope::viewer {

/// Under $XDG_STATE_HOME; in the temporary folder if that cannot be written.
Workshop users_workshop();

/// Those opened or saved here, then those that the command line left in runs/.
QStringList recent_runs();
void note_recent_run(const QString& folder);

// File dialogs that begin where the last one ended. Each gives nothing if it is cancelled.
QString ask_for_file(QWidget* parent, const QString& title, const QString& filter);
QString ask_for_folder(QWidget* parent, const QString& title);
/// `name` is the suggestion. Its extension, if any, is added to a name that has none.
QString ask_for_new_path(QWidget* parent, const QString& title, const QString& name,
                         const QString& extension = {});

}  // namespace biotope::viewer
