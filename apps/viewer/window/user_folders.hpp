// Where unsaved work is kept, and which runs were opened lately.
#pragma once

#include <QString>
#include <QStringList>

#include "lab/session/autosave_folder.hpp"

namespace biotope::viewer {

/// Under $XDG_STATE_HOME; in the temporary folder if that cannot be written.
AutosaveFolder users_autosave_folder();

/// Those opened or saved here, then those that the command line left in runs/.
QStringList recent_runs();
void note_recent_run(const QString& folder);

}  // namespace biotope::viewer
