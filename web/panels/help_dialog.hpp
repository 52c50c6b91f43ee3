#pragma once

#include <string>

#include "core/public/scenario.hpp"

namespace sandtable::web {

struct App;

// Shows a page of `help` or `catalog`, which would not fit in the console's few lines.
class HelpDialog {
 public:
  void show(std::string title, HelpPage page);
  void draw(const App& app);

 private:
  std::string title_;
  HelpPage page_;
  bool open_ = false;
};

}  // namespace sandtable::web
