#pragma once

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <functional>

#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {

/// Gives `parent` a new layout with these margins.
template <class BoxLayout>
BoxLayout* add_layout(QWidget* parent, QMargins margins = {}) {
  auto* layout = new BoxLayout(parent);
  layout->setContentsMargins(margins);
  return layout;
}

/// `meaning` is its tool tip, unless it is empty.
inline QPushButton* add_button(QLayout* layout, const QString& text, const QString& meaning,
                               const std::function<void()>& on_click) {
  auto* button = new QPushButton(text);
  if (!meaning.isEmpty()) button->setToolTip(tool_tip(meaning));
  QObject::connect(button, &QPushButton::clicked, button, on_click);
  layout->addWidget(button);
  return button;
}

/// Lets a widget be as tall as it likes.
inline QScrollArea* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  return area;
}

}  // namespace biotope::viewer
