#pragma once

#include <QLabel>
#include <QLocale>
#include <QString>
#include <cstdint>
#include <string_view>

namespace biotope::viewer {

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// As in "12,500", whatever the locale, like the legend beside it.
inline QString with_commas(std::uint64_t count) {
  return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

/// Our errors begin in lower case, to follow "biotope: ". A path keeps its case.
inline QString as_sentence(QString text) {
  const QString first = text.section(' ', 0, 0);
  if (!first.isEmpty() && !first.contains(':') && !first.contains('/')) text[0] = text[0].toUpper();
  return text;
}

/// A tool tip, which wraps and shows markup as the text that it is.
inline QString tool_tip(const QString& text) { return "<p>" + text.toHtmlEscaped() + "</p>"; }

/// A label that wraps, in the quieter colour, and takes nothing for markup.
inline QLabel* note_label(const QString& text = {}) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

}  // namespace biotope::viewer
