#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/basics.hpp"
#include "core/text/diagnostic.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

namespace edit {

// The scenario's text, editable. The board follows it after a pause in the typing; while it has errors the board keeps
// the last good one, and the text is kept as typed.
class TextPane {
 public:
  void draw(App& app, const Rect& area);
  // In every frame, shown or not.
  void update(App& app);
  // Goes back to the session's text.
  void discard();
  // For a battle that has been replaced. Typing that never reached it is offered as a file.
  void close();

  [[nodiscard]] bool has_errors() const { return refused_; }

 private:
  void apply(App& app);
  void follow_session(const App& app);
  void draw_field(App& app, const Rect& area, const std::vector<Diagnostic>& marks);
  void draw_problems(const std::vector<Diagnostic>& marks, const Rect& area);
  void link_selection(App& app, std::optional<uint32_t> caret_line);

  std::string draft_;
  std::vector<Diagnostic> diagnostics_;
  std::optional<double> due_;         // when what was typed is to be applied, in milliseconds
  std::optional<uint64_t> revision_;  // of the session's text that the draft shows
  bool refused_ = false;
  bool typing_ = false;
  uint32_t caret_line_ = 0;
  uint32_t unit_line_ = 0;  // that places the selected unit
  uint32_t line_to_reveal_ = 0;
};

}  // namespace edit
}  // namespace sandtable::web
