#include "viewer/widgets/theme.hpp"
#include "viewer/widgets/icons.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace biotope::viewer {
namespace {

/// Fusion alone shows check boxes, and buttons that are on, too faintly on a dark ground.
class DarkStyle final : public QProxyStyle {
 public:
  DarkStyle() : QProxyStyle("Fusion") {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    if (element == PE_PanelButtonCommand && option->state.testFlag(State_On)) {
      frame(*painter, option->rect, theme::accent.darker(150), theme::selection);
      return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox)
      frame(*painter, option->rect, theme::muted, Qt::transparent);
  }

  /// It would also rule bright lines around every bar, and none that can be seen around a menu.
  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    if (element != CE_ToolBar) QProxyStyle::drawControl(element, option, painter, widget);
    if (element == CE_MenuEmptyArea && widget != nullptr) {
      painter->setClipping(false);
      frame(*painter, widget->rect(), theme::border.lighter(130), Qt::transparent);
    }
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option,
                  const QWidget* widget) const override {
    // So that all the tabs of a world fit side by side.
    return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* answer) const override {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
  }

  QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                     const QWidget* widget) const override {
    if (which == SP_MessageBoxQuestion) return sign("?", theme::accent);
    if (which == SP_MessageBoxWarning) return sign("!", theme::error);
    return QProxyStyle::standardIcon(which, option, widget);
  }

 private:
  static QIcon sign(const QString& mark, QColor colour) {
    return drawn_icon([&](QPainter& painter) {
      QFont font = bold(painter.font());
      font.setPixelSize(12);
      painter.setFont(font);
      painter.setPen(QPen(colour, 1.2));
      painter.drawEllipse(QPointF(12, 12), 9, 9);
      painter.drawText(QRectF(0, 0, 24, 24), Qt::AlignCenter, mark);
    });
  }

  static void frame(QPainter& painter, const QRectF& place, QColor edge, QColor inside) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(inside);
    painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
  }
};

}  // namespace

void apply_theme() {
  QApplication::setStyle(new DarkStyle);
  QPalette palette(theme::raised, theme::panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, theme::text);
    palette.setColor(QPalette::Disabled, role, theme::muted.darker(135));
  }
  palette.setColor(QPalette::Base, theme::base);
  palette.setColor(QPalette::AlternateBase, theme::panel);
  palette.setColor(QPalette::ToolTipBase, theme::raised);
  palette.setColor(QPalette::PlaceholderText, theme::muted);
  palette.setColor(QPalette::Highlight, theme::selection.lighter(130));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, theme::accent);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  QApplication::setWindowIcon(icon(IconName::sea));
}

QFont code_font() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setStyleHint(QFont::Monospace);
  font.setPointSizeF(QApplication::font().pointSizeF());
  return font;
}

QFont bold(QFont font, double scale) {
  font.setBold(true);
  font.setPointSizeF(font.pointSizeF() * scale);
  return font;
}

}  // namespace biotope::viewer
