#include "core/experiments/relevance.hpp"

#include <algorithm>
#include <set>

#include "core/catalog/stat_keys.hpp"
#include "core/experiments/roster.hpp"
#include "core/script/playback.hpp"
#include "core/script/state.hpp"
#include "core/syntax/lexer.hpp"
#include "core/text/unicode.hpp"

namespace sandtable::experiments {
namespace {

constexpr size_t kMostSuggestedTypes = 5;

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (const Token& token : tokens_of(text)) {
    if (token.kind == Token::Kind::kWord || token.kind == Token::Kind::kProse) words.push_back(folded(token.text));
  }
  return words;
}

std::set<TerrainIndex> terrains_of(const Command& command) {
  if (const auto* row = std::get_if<command::Row>(&command)) return {row->cells->begin(), row->cells->end()};
  if (const auto* paint = std::get_if<command::Paint>(&command)) return {paint->terrain};
  if (const auto* patches = std::get_if<command::Patches>(&command)) return {patches->terrain};
  return {};
}

// The definitions that can come into a battle. It follows every word that is also a name, so it errs towards too many.
class Cast {
 public:
  void add(const Script& script) {
    const Catalog& catalog = *script.catalog;
    index(catalog.types);
    index(catalog.abilities);
    index(catalog.traits);
    index(catalog.parts);
    index(catalog.terrains);
    for (const Statement& statement : script.statements) add_roots(catalog, statement.command);
    for (const auto& [name, value] : script.parameters) reach(folded(value), true);
    for (const UnitType& type : catalog.types.items) {
      for (const AbilityIndex ability : type.abilities) implied_[type.name].insert(catalog.abilities[ability].name);
    }
    while (!pending_.empty()) follow(pending_.extract(pending_.begin()).value());
  }

  [[nodiscard]] bool lacks(const std::string& name) const { return lines_.contains(name) && !has(name); }
  [[nodiscard]] bool has(const std::string& name) const { return seen_.contains({name, false}) || made_in_play(name); }
  // Such as a type that is summoned, or one that such a type is made from.
  [[nodiscard]] bool made_in_play(const std::string& name) const { return seen_.contains({name, true}); }
  [[nodiscard]] const std::set<std::string>& placed() const { return placed_; }

 private:
  using Mention = std::pair<std::string, bool>;

  void index(const auto& table) {
    for (const Definition& item : table.items) lines_[item.name].insert(item.sources.begin(), item.sources.end());
  }

  void add_roots(const Catalog& catalog, const Command& command) {
    if (const std::optional<Placement> placement = placement_of(command)) {
      reach(*placed_.insert(catalog.types[placement->type].name).first, false);
    }
    for (const TerrainIndex terrain : terrains_of(command)) reach(catalog.terrains[terrain].name, true);
    const Settings* settings = settings_of(command);
    if (settings == nullptr) return;
    for (const TraitIndex trait : {settings->mount.value_or(kNoTrait), settings->form.value_or(kNoTrait)}) {
      if (trait != kNoTrait) reach(catalog.traits[trait].name, true);
    }
  }

  void reach(const std::string& name, bool in_play) {
    if (lines_.contains(name) && seen_.emplace(name, in_play).second) pending_.emplace(name, in_play);
  }

  void follow(const Mention& mention) {
    const auto& [name, in_play] = mention;
    for (const std::string& ability : implied_[name]) reach(ability, true);
    for (const std::string& line : lines_[name]) {
      const std::vector<std::string> words = words_in(line);
      for (size_t i = 3; i < words.size(); ++i) {
        if (words[i - 1] != "icon" && words[i - 1] != "look") reach(words[i], in_play || words[i - 1] != "from");
      }
    }
  }

  std::map<std::string, std::set<std::string>> lines_;    // that define each name
  std::map<std::string, std::set<std::string>> implied_;  // a type has melee without naming it
  std::set<Mention> seen_;
  std::set<Mention> pending_;
  std::set<std::string> placed_;
};

// Nothing if the set-up is refused, or if units are placed later too.
std::optional<std::string> hash_of_all_units(const Script& script) {
  Playback playback(script);
  Work unlimited;
  if (playback.advance(script, nullptr, unlimited, 1) == Playback::Status::kRefused) return {};
  const auto places = [](const Statement& statement) { return placement_of(statement.command).has_value(); };
  if (std::ranges::any_of(std::span(script.statements).subspan(playback.next()), places)) return {};
  return state_hash(playback.battle());
}

class Inquiry {
 public:
  Inquiry(const Draft& one, const Draft& other) : draft_(one), script_(parse(one.text())), other_(parse(other.text())) {
    if (!valid()) return;
    cast_.add(script_);
    cast_.add(other_);
  }

  [[nodiscard]] bool valid() const { return script_.valid() && other_.valid(); }

  // Of a key of a definition; an empty one stands for anything else in it.
  [[nodiscard]] std::optional<Text> about_key(const std::string& name, const std::string& key) const {
    if (cast_.lacks(name) && script_.catalog->terrains.find(name) && !script_.catalog->types.find(name))
      return say("no cell of this map is {0}. Paint some, or vary something else", name);
    if (cast_.lacks(name))
      return say("no unit of this battle is or has {0}. Vary one of its types: {1}", name, types());
    if (key == "cost") {
      return say("a cost has no part in a battle. Vary how many units there are, or play a matrix at equal cost");
    }
    if (key == "icon") return say("an icon has no part in a battle. Vary a stat");
    if (!is_starting_stat(name, key)) return {};
    const std::optional<std::string> hash = hash_of_all_units(script_);
    return hash && hash == hash_of_all_units(other_) ? std::optional(overridden(name, key)) : std::nullopt;
  }

  // The first reason, if there is one for every use.
  [[nodiscard]] std::optional<Text> about_parameter(const std::string& name) const {
    std::optional<Text> first;
    for (const Draft::Line& line : draft_.lines()) {
      for (const std::string& key : keys_given(line, '$' + name)) {
        const std::optional<Text> reason = about_use(line, key);
        if (!reason) return {};
        if (!first) first = reason;
      }
    }
    return first;
  }

 private:
  // A key for each use of the parameter in the line, which is empty where the parameter is not the whole of its value.
  static std::vector<std::string> keys_given(const Draft::Line& line, const std::string& parameter) {
    if (!line.text.contains('$')) return {};
    const std::vector<std::string> words = words_in(line.text);
    const size_t before_body = words_in(std::string_view(line.text).substr(0, line.text.find(':'))).size();
    std::vector<std::string> keys;
    for (size_t i = 0; i < words.size(); ++i) {
      if (!words[i].contains(parameter)) continue;
      keys.push_back(words[i] == parameter && i > 3 && i < before_body ? words[i - 1] : "");
    }
    return keys;
  }

  [[nodiscard]] std::optional<Text> about_use(const Draft::Line& line, const std::string& key) const {
    const std::string verb = line.word(0);
    if (verb == "seed") return say("it only sets the seed, and every row is played with the same seeds. Leave it out");
    if (verb == "title" || verb == "note")
      return say("it stands only in a title or a note. Give it to a stat or a count");
    return verb == "define" && line.word(1) != "stat" ? about_key(line.word(2), key) : std::nullopt;
  }

  // Whether the key counts only as the set-up places units. The infected take all but three stats from a type.
  [[nodiscard]] bool is_starting_stat(const std::string& name, const std::string& key) const {
    const bool stat =
        key == "defence" || std::ranges::count(stat_keys(*script_.catalog, script_.catalog->squads), key) != 0;
    const bool passed_on = cast_.has("infect") && key != "hp" && key != "max_hp" && key != "strength";
    return stat && !passed_on && script_.catalog->types.find(name) && !cast_.made_in_play(name);
  }

  [[nodiscard]] Text types() const {
    std::vector<Text> names;
    for (const std::string& name : cast_.placed()) {
      if (names.size() < kMostSuggestedTypes) names.push_back(Text::verbatim(name));
    }
    return Text::joined(names, ", ");
  }

  [[nodiscard]] Text overridden(const std::string& name, const std::string& key) const {
    for (const Statement& statement : script_.statements) {
      const std::optional<Placement> placed = placement_of(statement.command);
      if (!placed || script_.catalog->types[placed->type].name != name) continue;
      const bool own = placed->settings == nullptr || !placed->settings->stats.empty();
      if (!placed->id && own) {
        return say("the SCATTER on line {0} sets the {1} of its units. Write {1}=$n there, and vary n",
                   draft_.lines()[statement.line - 1].origin, key);
      }
      if (!placed->id) return say("SET lines give every {0} its own {1}. Vary one of those units by its id", name, key);
      return own ? say("the SPAWN line of unit {0} sets its {1}. Vary {0}.{1}", *placed->id, key)
                 : say("a SET line gives unit {0} its {1}. Vary {0}.{1}", *placed->id, key);
    }
    return say("whatever is made from {0} sets its own {1}. Vary one of the battle's types: {2}", name, key, types());
  }

  const Draft& draft_;
  Script script_;
  Script other_;
  Cast cast_;
};

std::optional<Text> about_rule(std::string_view name, Ruleset ruleset) {
  constexpr std::array<std::pair<Rule, Ruleset>, 2> kOnlyIn{
      {{Rule::kPierceLimit, Ruleset::kSquads}, {Rule::kTargetLock, Ruleset::kSkirmish}}};
  for (const auto& [rule, home] : kOnlyIn) {
    if (name != name_of(rule) || ruleset == home) continue;
    return say("it is a rule of RULESET {0} alone. Vary a stat, or a rule of RULESET {1}", name_of(home),
               name_of(ruleset));
  }
  return {};
}

}  // namespace

std::optional<Text> why_irrelevant(const Knob& knob, const Draft& one, const Draft& other) {
  if (knob.kind == Knob::Kind::kUnit || knob.kind == Knob::Kind::kScatter) return {};
  if (knob.kind == Knob::Kind::kRule) return about_rule(knob.subject, parse(one.text()).ruleset);
  const Inquiry inquiry(one, other);
  if (!inquiry.valid()) return {};
  return knob.kind == Knob::Kind::kType ? inquiry.about_key(knob.subject, knob.key)
                                        : inquiry.about_parameter(knob.subject);
}

}  // namespace sandtable::experiments
