#pragma once

#include <optional>
#include <string_view>

#include "core/history/correspondence.hpp"
#include "web/platform/storage.hpp"

namespace sandtable::web {

struct App;

// A saved game of which an incoming link is another version.
struct Relative {
  storage::SavedBattle saved;
  Comparison comparison;

  [[nodiscard]] bool is_continued() const { return comparison.kind <= Comparison::Kind::kContinues; }
};

// The one that agrees with `incoming` for longest.
std::optional<Relative> find_relative(std::string_view incoming);
// Once the link is open: replays its new moves, or says where it parts from the saved game.
void follow_up(App& app, const Relative& relative);

}  // namespace sandtable::web
