#pragma once

#include "core/public/answers.hpp"

namespace sandtable::web {

struct App;

// What `sandtable check` says of a pasted or dropped log and the open battle.
class CheckDialog {
 public:
  void draw(App& app);

 private:
  void take(const App& app, std::string bytes);
  void judge();
  void draw_verdict(App& app);
  void draw_versions() const;
  void draw_buttons(App& app);

  bool open_ = false;
  std::string scenario_;
  checking::ForeignLog log_;
  checking::Conditions conditions_;
  std::string switches_;  // that have been taken up
  std::string problem_;
  checking::Verdict verdict_;
  checking::Remedies remedies_;
};

}  // namespace sandtable::web
