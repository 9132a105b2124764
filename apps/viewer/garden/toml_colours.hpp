#pragma once

class QTextDocument;

namespace biotope::viewer {

/// For as long as the document lives.
void colour_as_toml(QTextDocument& document);

}  // namespace biotope::viewer
