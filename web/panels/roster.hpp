#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/session.hpp"
#include "web/ui/rect.hpp"

namespace sandtable::web {

struct App;

// The teams, who plays them, and their units. A large battle is summed up by type.
class Roster {
 public:
  void draw(App& app, const Rect& area);

 private:
  // A team, or with kNoTeam all of the many that come after the first few.
  struct Group {
    TeamIndex team = kNoTeam;
    uint64_t strength = 0;
    std::vector<UnitIndex> units;
    std::vector<Headcount::Kind> kinds;
  };

  void regroup(const Battle& battle);
  static void draw_group(App& app, const Group& group);

  std::vector<Group> groups_;
  std::shared_ptr<const Catalog> catalog_;  // that the groups were made from
  TeamIndex teams_ = 0;                     // that they name
  std::optional<uint64_t> grouped_for_;
  double grouped_at_ = 0;
};

}  // namespace sandtable::web
