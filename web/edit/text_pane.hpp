#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <vector>

#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

namespace edit {

// Hands the draft to the session at once. False if it has errors.
bool apply_typing(App& app);

// The scenario's text, in the editor of shell/page/editor/, over a bar for its problems and for help. The board follows
// the text after a pause in the typing, and keeps the last good one while it has errors.
class TextPane {
 public:
  void draw(App& app, const Rect& area);
  // In every frame, shown or not.
  void update(App& app);
  // For a battle that has been replaced.
  void restart() { shown_ = {}; }

 private:
  // What the editor was last told, so that it hears only of changes.
  struct Shown {
    bool started = false;
    std::string language;
    std::string problems;
    std::string caret;
    uint32_t caret_line = 0;
    uint32_t unit_line = 0;
    float height = 0;
  };

  void inform(App& app, const emscripten::val& editor, const Rect& area);
  void show_problems(const App& app, const emscripten::val& editor);
  void find_help(const App& app, const emscripten::val& editor);
  void link_selection(App& app, const emscripten::val& editor);
  void draw_bar(App& app, const emscripten::val& editor, const Rect& area);
  void draw_problem_button(const emscripten::val& editor, Rect area);

  struct Place {
    uint32_t line = 0;
    size_t offset = 0;  // as the editor counts
  };

  Shown shown_;
  std::vector<Place> problems_;
  bool refused_ = false;
  std::string usage_;  // these two are for the word at the caret
  std::string summary_;
  uint64_t typed_ = 0;  // the draft's revision when `due_` was set
  double due_ = 0;      // in milliseconds
};

}  // namespace edit
}  // namespace sandtable::web
