#include "core/games/campaign.hpp"

#include <algorithm>
#include <span>

#include "core/assets.hpp"
#include "core/history/correspondence.hpp"
#include "core/history/document.hpp"
#include "core/history/session.hpp"
#include "core/script/formats.hpp"

namespace sandtable {

std::vector<Mission> missions() {
  std::vector<Mission> found;
  for (const auto& [path, text] : assets()) {
    if (!path.starts_with("campaign/")) continue;
    const size_t start = path.find('-') + 1;
    found.push_back({path.substr(start, path.rfind('.') - start), text});
  }
  return found;
}

bool is_played_from(const Session& session, std::string_view scenario) {
  const Script& script = session.script();
  if (script.title.empty() || !scenario.contains(script.title)) return false;
  const std::string stated = with_version(std::string(scenario), kNewestFormat);
  return compare_games(stated, session.setup_text()).kind == Comparison::Kind::kSame &&
         std::ranges::all_of(std::span(script.statements).subspan(history::setup_length(script)), is_move,
                             &Statement::command);
}

std::optional<size_t> mission_of(const Session& session) {
  const std::vector<Mission> all = missions();
  for (size_t place = 0; place < all.size(); ++place) {
    if (is_played_from(session, all[place].text)) return place;
  }
  return std::nullopt;
}

}  // namespace sandtable
