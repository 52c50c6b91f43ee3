#pragma once

#include <optional>
#include <vector>

#include "web/gallery/summary.hpp"

namespace sandtable::web {

struct App;

// The missions by chapter, with those that have been won.
class CampaignDialog {
 public:
  void draw(App& app);

 private:
  static void draw_heading(App& app);
  void draw_chapter(App& app, size_t first, size_t end) const;

  std::vector<std::optional<gallery::Summary>> summaries_;  // of the first few, and soon of all
};

}  // namespace sandtable::web
