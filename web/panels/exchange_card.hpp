#pragma once

#include <string>
#include <vector>

#include "core/public/session.hpp"
#include "core/public/words.hpp"
#include "web/board/camera.hpp"

namespace sandtable::web {

// An exchange of blows told modifier by modifier, on a card beside its target: one that is to come, or one that was.
struct Exchange {
  struct Row {
    ExplainedStep step;
    Bounds amount;
    Bounds after;
    double odds = 1;
    uint32_t times = 1;  // an area's effect that is the same on several units is one row
  };

  std::string title;
  std::string code;
  std::string remark;
  std::vector<Row> rows;
  std::vector<Preview::Fate> fates;
  TeamIndex own = kNoTeam;  // whose fates come first
};

// Steps that are no row by themselves, such as factors, explain the next one.
std::vector<Exchange::Row> exchange_rows(const Battle& battle, std::span<const Preview::Step> steps);

// Where the card hides least: above all of `subject`, then of `actor`, then of the other units. Both are parts of the
// board. `footer` is room left at its bottom.
Rect place_exchange(const Battle& battle, const Exchange& exchange, const Camera& camera, const Rect& subject,
                    const Rect& actor, float footer = 0);
void draw_exchange(const Battle& battle, const Exchange& exchange, const Rect& card, float footer = 0);

}  // namespace sandtable::web
