#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "web/gallery/summary.hpp"

// The gallery's cards: a picture over its words, or on a phone beside them.
namespace sandtable::web::gallery {

struct Card {
  std::string id;
  std::string name;
  const Summary* summary = nullptr;  // none until it has been read
  std::string words;
  bool selected = false;
  std::string honour;  // shown in place of the ruleset
};

// Lays the cards out in the current panel, and calls `footer` with the room under each that is in sight. Returns the
// one that was picked.
std::optional<size_t> draw_cards(const std::vector<Card>& cards, const std::function<void(size_t, Rect)>& footer = {});

// Calls `read_one` for a few milliseconds of this frame, until it has no more to read and returns false.
void read_some(const std::function<bool()>& read_one);

}  // namespace sandtable::web::gallery
