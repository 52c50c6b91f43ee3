#include "core/games/quick_battle.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "core/games/countryside.hpp"
#include "core/history/document.hpp"
#include "core/script/formats.hpp"
#include "core/script/playback.hpp"
#include "core/syntax/lexer.hpp"

namespace sandtable {
namespace {

constexpr std::string_view kBudget = "quick_budget";
constexpr std::array<uint32_t, kQuickSizes.size()> kUnitsOfSize{4, 7, 11};
// Nobody gives orders in a skirmish, so there a harder opponent tries out more armies before it buys one.
constexpr std::array<uint32_t, kQuickOpponents.size()> kTrialsOfOpponent{0, 3, 12};

std::optional<uint64_t> budget_of(const Script& script) {
  const auto found = script.parameters.find(kBudget);
  if (found == script.parameters.end()) return std::nullopt;
  const std::string& digits = found->second;
  uint64_t budget = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), budget);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(budget) : std::nullopt;
}

Battle played(const Script& script, Tick ticks) {
  Playback playback(script);
  playback.run(script, nullptr, ticks);
  return std::move(playback.battle());
}

// In a skirmish units act in the order of their lines, and an army that all steps up first is all struck first.
// So the lines go blue, red, red, blue, blue, and so on.
std::string woven(std::string_view blue, std::string_view red) {
  std::string lines;
  for (size_t place = 1; !blue.empty() || !red.empty(); ++place) {
    std::string_view& side = place % 4 < 2 ? blue : red;
    if (!side.empty()) lines.append(take_line(side)).push_back('\n');
  }
  return lines;
}

// The last to hold the field, of so many that come one after another with no more to spend than the first.
Army champion(const Market& market, const std::string& field, Army holder, uint32_t trials, Random& random) {
  const uint64_t budget = market.worth(holder);
  for (uint32_t trial = 0; trial < trials; ++trial) {
    Army rival = market.spend(budget, random);
    const std::string armies =
        woven(market.deployed(rival, Market::Camp::kWest), market.deployed(holder, Market::Camp::kEast));
    const Battle battle = played(parse(field + armies), Playback::kNever);
    if (battle.outcome == Outcome::kVictory && battle.teams.name(battle.winner) == "blue") holder = std::move(rival);
  }
  return holder;
}

}  // namespace

std::string challenge_for(const QuickTerms& terms) {
  const bool skirmish = terms.ruleset == Ruleset::kSkirmish;
  const Point size = kQuickSizes.at(terms.size);
  Random random(terms.seed);
  std::string field = version_line(kNewestFormat) + "RULESET " + std::string(name_of(terms.ruleset)) +
                      "\nTITLE Quick battle\nSEED " + std::to_string(terms.seed) + "\nCREATE_MAP " +
                      std::to_string(size.x) + ' ' + std::to_string(size.y) + '\n' + countryside(size, random);
  if (!skirmish) field += "CONTROL blue human\n";
  field += "CONTROL red " + std::string(name_of(kQuickOpponents.at(terms.opponent))) + '\n';

  const Market market(played(parse(field), 0));
  const uint32_t units = kUnitsOfSize.at(terms.size) * (skirmish ? 2 : 1);
  Army army = market.draft(units, std::numeric_limits<uint64_t>::max(), random);
  if (skirmish) army = champion(market, field, std::move(army), kTrialsOfOpponent.at(terms.opponent), random);
  return field + "LET " + std::string(kBudget) + ' ' + std::to_string(market.worth(army)) + '\n' +
         market.deployed(army, Market::Camp::kEast);
}

bool is_challenge(const Script& script) {
  // The set-up is played afresh for each purchase, so it has to be small.
  constexpr size_t kMostLines = 500;
  constexpr int kLongestSide = 64;
  if (!budget_of(script) || script.units_placed > kMostLines || history::setup_length(script) > kMostLines)
    return false;
  return std::ranges::any_of(script.statements, [](const Statement& statement) {
    const auto* map = std::get_if<command::CreateMap>(&statement.command);
    return map != nullptr && std::max(map->size.x, map->size.y) <= kLongestSide;
  });
}

std::optional<Challenge> Challenge::of(std::string_view setup) {
  std::string text;
  std::vector<std::string_view> bought;
  for (std::string_view rest = setup; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() > 1 && words[0] == "SPAWN" && line.contains(" team=blue")) {
      bought.push_back(words[1]);
    } else {
      text.append(line).push_back('\n');
    }
  }
  const Script script = parse(text);
  if (!script.valid() || !is_challenge(script) || history::setup_length(script) != script.statements.size())
    return std::nullopt;

  Challenge challenge{.text = std::move(text),
                      .terms = {.ruleset = script.ruleset, .seed = script.seed},
                      .budget = budget_of(script).value_or(0),
                      .market = Market(played(script, 0))};
  const Market& market = challenge.market;
  const Battle& field = market.field();
  const TeamIndex red = field.teams.find("red");
  for (size_t i = 0; i < kQuickSizes.size(); ++i) {
    if (field.board.width() >= kQuickSizes.at(i).x) challenge.terms.size = i;
    if (red != kNoTeam && field.teams.controller(red) == kQuickOpponents.at(i)) challenge.terms.opponent = i;
  }
  challenge.army = market.nobody();
  for (const std::string_view name : bought) {
    for (size_t ware = 0; ware < market.wares().size(); ++ware) {
      const bool named = field.catalog->types[market.wares()[ware].type].name == name;
      if (named && market.can_add(challenge.army, ware, challenge.budget)) ++challenge.army[ware];
    }
  }
  return challenge;
}

std::string Challenge::with_army() const {
  const size_t before_red = std::min(text.find("\nSPAWN "), text.size() - 1) + 1;
  const std::string blue = market.deployed(army, Market::Camp::kWest);
  const std::string red = text.substr(before_red);
  return text.substr(0, before_red) + (market.field().turn_based() ? blue + red : woven(blue, red));
}

}  // namespace sandtable
