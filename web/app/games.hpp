#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/public/battle.hpp"

namespace sandtable::web {

struct App;

// Whether the open battle is a mission or a quick battle, and which missions have been won.
class Games {
 public:
  enum class Dialog : std::uint8_t { kNone, kCampaign, kQuickBattle };

  // For a battle that has been replaced.
  void forget();
  // Follows the open battle and the storage, and saves a win.
  void update(const App& app);

  [[nodiscard]] size_t mission_count() const { return best_.size(); }
  // The fewest rounds in which a mission has been won, or 0.
  [[nodiscard]] uint32_t best(size_t place) const { return best_[place]; }
  [[nodiscard]] size_t missions_won() const;
  [[nodiscard]] std::optional<size_t> first_not_won() const;

  std::optional<size_t> mission;
  bool challenge = false;
  bool welcome = false;  // it is the example that the page opens on
  bool tip_shown = false;
  Dialog dialog = Dialog::kNone;

 private:
  void recognise(const App& app);
  void read_progress();
  void save_win(size_t place, uint32_t rounds);

  std::optional<uint64_t> text_revision_;
  bool played_here_ = false;  // a friend's link is not the user's win
  std::optional<uint32_t> storage_revision_;
  std::vector<uint32_t> best_;
};

void open_mission(App& app, size_t place);
// How many rounds a mission has taken.
uint32_t mission_rounds(const Battle& battle);
// Whether the team that a mission gives the user has won.
bool player_has_won(const App& app);

}  // namespace sandtable::web
