#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/public/scenario.hpp"
#include "web/panels/help_dialog.hpp"
#include "web/panels/log_view.hpp"

namespace sandtable::web {

// The log, and the line on which commands are typed.
class Console {
 public:
  void draw(App& app, Rect area);
  void draw_help(const App& app) { help_.draw(app); }
  // Takes a pasted link, scenario or run of commands. False for what belongs in the text field that has the caret.
  bool take_paste(App& app, const std::string& text);

 private:
  void draw_input(App& app, Rect rest);
  void draw_suggestions(Rect rest) const;
  void on_field_event(ImGuiInputTextCallbackData& field);
  void recall(ImGuiInputTextCallbackData& field);
  void submit(App& app, const std::string& line);
  bool answer(App& app, const std::string& line);

  LogView log_;
  HelpDialog help_;
  bool filtered_ = false;
  std::string typed_;
  std::optional<std::string> submitted_;
  std::vector<std::string> history_;
  size_t recalled_ = 0;  // how far back in the history
  std::string draft_;    // what was typed before going back
  Completion completion_;
  std::pair<std::string, uint64_t> completed_for_;
  bool has_caret_ = false;
};

}  // namespace sandtable::web
