#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "core/public/battle.hpp"
#include "web/board/flourish.hpp"
#include "web/board/looks.hpp"

namespace sandtable::web {

// How a unit looks at this instant, which lags behind the battle while its events are acted out.
struct Pose {
  ImVec2 place;
  uint32_t hp = 0;
  float opacity = 1;
  float flash = 0;
};

// Acts out events after they have happened: all of a skirmish's tick at once, and a team's turn one deed at a time.
class Animation {
 public:
  // Call once a frame. With reduced motion nothing moves, and only the numbers show.
  void set_time(double seconds, bool reduced_motion);

  // Only what happens within `cells` is staged. `beat` is the time for one deed.
  void stage(const Battle& battle, std::span<const Record> records, const Rect& cells, double beat);
  // Puts every unit where the battle has it.
  void skip();
  void clear();

  // Whether deeds are still being acted out, and whether anything at all is still moving.
  [[nodiscard]] bool acting() const { return now_ < deeds_end_; }
  [[nodiscard]] bool moving() const { return !tracks_.empty() || !flourishes_.empty(); }

  [[nodiscard]] Pose pose(const Battle& battle, const Seat& seat) const;
  // The dead who have yet to fade.
  [[nodiscard]] std::vector<UnitIndex> ghosts(const Battle& battle) const;
  void draw_flourishes(const Camera& camera) const;

 private:
  struct Stride {
    Interval time;
    ImVec2 from;
    ImVec2 to;
    std::vector<ImVec2> corners;
  };
  struct Wound {
    double time = 0;
    uint32_t hp_before = 0;
    bool hurts = false;
  };
  struct Track {
    std::vector<Stride> glides;
    std::vector<Stride> lunges;
    std::vector<Wound> wounds;
    Interval arrival;
    Interval death;
    double end = 0;
    double last_label = -1;
  };
  class Director;

  std::unordered_map<UnitIndex, Track> tracks_;
  std::vector<Flourish> flourishes_;
  double now_ = 0;
  double deeds_end_ = 0;
  bool still_ = false;
};

}  // namespace sandtable::web
