#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/public/session.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

// Who won and why, and what each team and unit did. It lies over the board from the battle's end until it is closed.
class EndScreen {
 public:
  // Call it outside any panel: on a phone it needs more room than the board has.
  void draw(App& app);

 private:
  struct TeamTotal {
    TeamIndex team = kNoTeam;
    Score score;
    uint32_t units = 0;
  };

  void rank(const App& app);
  void draw_table(const App& app, Rect rest) const;

  std::optional<uint64_t> ranked_for_;
  // Both with the winners first, and then by damage dealt.
  std::vector<TeamTotal> totals_;
  std::vector<UnitIndex> ranking_;
  uint64_t most_dealt_ = 0;
  bool closed_ = false;
};

}  // namespace sandtable::web
