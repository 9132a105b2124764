#include "viewer/process.hpp"

#include <malloc.h>

#include <QApplication>
#include <clocale>
#include <csignal>

#include "viewer/theme.hpp"

namespace biotope::viewer {

void prepare_process() {
  // A limit on file size should be an error that can be reported, as a full disk is.
  std::signal(SIGXFSZ, SIG_IGN);
  // Or the memory of every large scene goes back to the system, and faulting it in again doubles
  // the cost of a frame.
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  // Qt adopts the user's locale, but our files have a point for a decimal mark everywhere.
  std::setlocale(LC_NUMERIC, "C");
  QApplication::setOrganizationName("biotope");
  QApplication::setApplicationName("biotope");
  QApplication::setApplicationVersion(BIOTOPE_VERSION);
  apply_theme();
}

}  // namespace biotope::viewer
