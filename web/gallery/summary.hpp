#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/public/text.hpp"
#include "web/app/recorded.hpp"
#include "web/gallery/thumbnail.hpp"

namespace sandtable::web::gallery {

// What a card shows of a scenario, from its set-up alone.
struct Summary {
  // Nothing for a text that is malformed, or too large for the memory.
  static std::optional<Summary> of(std::string_view text);

  // Its title, or else who fights whom.
  [[nodiscard]] std::string name() const;

  std::string title;
  Text sides;
  std::string note;
  Ruleset ruleset = Ruleset::kSkirmish;
  Recorded recorded;
  Thumbnail thumbnail;
};

// What the user has narrowed the cards to.
struct Filter {
  std::string words;
  std::optional<Ruleset> ruleset;

  [[nodiscard]] bool is_set() const { return ruleset || !words.empty(); }
  [[nodiscard]] bool admits(const Summary& summary) const;
};

}  // namespace sandtable::web::gallery
