#pragma once

#include <optional>
#include <string>

#include "core/public/games.hpp"
#include "web/gallery/summary.hpp"

namespace sandtable::web {

struct App;

// The terms of a quick battle, its map, and the shop for the user's army.
class QuickDialog {
 public:
  void draw(App& app);

 private:
  void open(const App& app);
  void make(const QuickTerms& terms);
  void take(std::string_view setup);
  void picture();

  void draw_terms(Challenge& challenge);
  void draw_map(App& app, Challenge& challenge, Rect rest);
  void draw_ware(Challenge& challenge, size_t index, const Rect& tile);
  void draw_shop(Challenge& challenge, Rect rest);
  void draw_footer(App& app, Challenge& challenge);

  bool open_ = false;
  std::optional<Challenge> challenge_;
  std::optional<QuickTerms> asked_;  // to be made once this frame is drawn
  std::optional<gallery::Summary> picture_;
  std::optional<size_t> described_;  // the ware that was last pointed at
};

}  // namespace sandtable::web
