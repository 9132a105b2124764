#pragma once

#include <QTimer>
#include <QWidget>

#include "viewer/world_controller.hpp"

class QLabel;

namespace biotope::viewer {

class CodeEditor;

/// Where a genome of any world is written, checked, opened and saved. Its text is kept from one
/// window to the next.
class GenomeForm final : public QWidget {
 public:
  struct Setup {
    QString panel;                ///< The title of the one that it is in.
    std::string default_builtin;  ///< The built-in that it holds until the user writes something.
    CodeEditor* editor = nullptr;
    QLabel* hint = nullptr;  ///< If there is one, it goes beneath the editor.
    /// Throws `InputError` for a faulty genome; otherwise sums it up in a line.
    std::function<QString(const Attachment&)> check;
  };

  GenomeForm(WorldController& controller, Setup setup);
  ~GenomeForm() override;

  /// Gives an edit this genome. If that is faulty, shows the panel and throws `InputError`, which
  /// says what did not happen, as in "no cell was released".
  [[nodiscard]] Edit with_genome(Edit edit, const std::string& consequence) const;
  /// Shows the verdict. It does so by itself whenever the text changes.
  void check();
  /// Shows what `work` throws.
  void attempt(const std::function<void()>& work);

 private:
  QLayout* make_files();
  [[nodiscard]] Attachment genome() const;
  [[nodiscard]] QString draft_key() const;
  void keep_draft() const;
  /// First keeps the text that is there in the library, if the user wrote it and has not saved it.
  void load(const QString& text);

  WorldController& controller_;
  const WorldKind& kind_;
  Setup setup_;
  QLabel* verdict_;
  QTimer draft_timer_;
};

}  // namespace biotope::viewer
