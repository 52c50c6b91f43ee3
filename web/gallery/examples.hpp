#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/gallery/summary.hpp"

namespace sandtable::web {

struct App;

namespace gallery {

class Examples {
 public:
  void draw(App& app, const Filter& filter);

 private:
  // Tells whether it has any card.
  bool draw_shelf(App& app, const Filter& filter, size_t shelf, const std::string& title);

  std::vector<std::optional<Summary>> summaries_;  // of the first few, and soon of all
};

}  // namespace gallery
}  // namespace sandtable::web
