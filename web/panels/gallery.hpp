#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "web/panels/thumbnail.hpp"
#include "web/platform/storage.hpp"

namespace sandtable::web {

struct App;

// The dialog of examples and autosaved battles.
class Gallery {
 public:
  void draw(App& app);

 private:
  struct Example {
    std::string name;
    std::string_view text;
    std::string title;
    std::string note;
    Ruleset ruleset = Ruleset::kSkirmish;
    Thumbnail thumbnail;
  };

  void read_next_example();
  void draw_examples(App& app);
  void draw_example(App& app, const Example& example, const Rect& card);
  void draw_saved(App& app);
  void draw_unreadable();
  void forget(const storage::SavedBattle& battle);

  bool listed_ = false;
  size_t page_ = 0;
  std::vector<Example> examples_;
  storage::Shelf shelf_;
};

}  // namespace sandtable::web
