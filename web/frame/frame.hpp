#pragma once

#include "web/app/app.hpp"
#include "web/check/check_dialog.hpp"
#include "web/frame/layout.hpp"
#include "web/gallery/gallery.hpp"
#include "web/games/campaign_dialog.hpp"
#include "web/games/quick_dialog.hpp"
#include "web/panels/console.hpp"

namespace sandtable::web {

// The whole page: the state, and the tabs and panels that show it.
class Frame {
 public:
  Frame();

  void draw();

  App app;
  Console console;

 private:
  Layout layout_;
  gallery::Dialog gallery_;
  CampaignDialog campaign_;
  QuickDialog quick_battle_;
  CheckDialog check_;
};

}  // namespace sandtable::web
