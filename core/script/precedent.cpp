#include "core/script/precedent.hpp"

#include <charconv>
#include <utility>

namespace sandtable {
namespace {

// The number of a line such as "DEFINE unit archer from archer hp=70", if any stat can take it; otherwise 0.
uint32_t tuning_in(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (words.size() != 8 || (words[1] != "unit" && words[1] != "design") || words[3] != "from" || words[6] != "=" ||
      line.contains('$'))
    return 0;
  uint32_t number = 0;
  const char* end = std::from_chars(words[7].data(), words[7].data() + words[7].size(), number).ptr;
  return end == line.data() + line.size() && number <= limits::kTypedNumber ? number : 0;
}

std::string_view before_last_value(std::string_view sources) { return sources.substr(0, sources.rfind('=')); }

}  // namespace

bool Precedent::follow(std::span<const DefineLine> definitions, Ruleset ruleset, std::vector<Diagnostic>& diagnostics) {
  std::string wanted(name_of(ruleset));
  for (const DefineLine& line : definitions) {
    wanted.append("\n").append(std::to_string(line.number)).append(" ").append(line.text);
    for (const auto& [name, value] : *line.parameters) wanted.append("\n$").append(name).append("=").append(value);
  }
  if (wanted == sources) return false;
  const uint32_t number = definitions.empty() ? 0 : tuning_in(definitions.back().text);
  const bool retuned = number != 0 && tunable && before_last_value(wanted) == before_last_value(sources);
  sources = std::move(wanted);
  tunable = number != 0;
  if (retuned && !tuned.empty()) {
    if (catalog.use_count() > 1) catalog = std::make_shared<Catalog>(*catalog);
    std::vector<UnitType>& types = std::const_pointer_cast<Catalog>(catalog)->types.items;
    for (const auto& [type, stat] : tuned) types[type].stats[stat] = number;
    return false;
  }
  const auto earlier = std::exchange(catalog, compile_catalog(definitions, ruleset, diagnostics));
  if (!diagnostics.empty()) sources.clear();
  tuned.clear();
  for (TypeIndex type = 0; retuned && !sources.empty() && type < catalog->types.items.size(); ++type) {
    const auto compare = [&](Stat stat) {
      if (catalog->types[type].stats[stat] != earlier->types[type].stats[stat]) tuned.emplace_back(type, stat);
    };
    AllStats::for_each_stat(compare);
    catalog->for_each_kept_stat(compare);
  }
  return true;
}

}  // namespace sandtable
