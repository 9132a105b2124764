#include <gmock/gmock.h>

#include <QApplication>

#include "viewer/process_setup.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  const QApplication application(argc, argv);
  QApplication::setQuitOnLastWindowClosed(false);
  biotope::viewer::prepare_process();
  return RUN_ALL_TESTS();
}
