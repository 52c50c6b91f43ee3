#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sandtable {

class Session;

// A scenario of assets/campaign. Its notes are what it teaches, the briefing and a tip.
struct Mission {
  std::string_view name;  // of its file, without the number and the ending
  std::string_view text;
};

// In the order of play.
std::vector<Mission> missions();

// Whether the session holds this scenario, with nothing added but moves.
bool is_played_from(const Session& session, std::string_view scenario);
// The place of the mission of which that is so.
std::optional<size_t> mission_of(const Session& session);

}  // namespace sandtable
