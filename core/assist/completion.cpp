#include "core/assist/completion.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "core/assist/offers.hpp"
#include "core/assist/usage.hpp"
#include "core/rules/actions.hpp"
#include "core/syntax/lexer.hpp"
#include "core/text/unicode.hpp"
#include "core/words/descriptions.hpp"
#include "core/words/glossary.hpp"
#include "core/words/objections.hpp"
#include "core/words/phrases.hpp"

namespace sandtable {
namespace {

using Words = std::span<const std::string>;

constexpr size_t kTargetsWorthListing = 8;

// All of them if there is no such mark.
Words after_last(Words words, std::string_view mark) {
  return {std::ranges::find(std::views::reverse(words), mark).base(), words.end()};
}

// The key whose value is being typed, also after "can=melee,".
std::optional<std::string> open_key(Words words) {
  if (words.empty() || (words.back() != "=" && words.back() != ",")) return std::nullopt;
  const size_t value_starts = words.size() - after_last(words, "=").size();
  return value_starts < 2 ? std::nullopt : std::optional(words[value_starts - 2]);
}

class Completer {
 public:
  Completer(const Battle& battle, std::span<const ConsoleWord> console_words, Completion& result)
      : battle_(battle), console_words_(console_words), result_(result), offers_(battle, result) {}

  void line(Words words) {
    std::vector<Words::value_type> without_chance;
    if (words.size() >= 2 && words[0] == "expect" && words[1] == "odds") {
      if (words.size() == 2) return;
      without_chance.assign(words.begin() + 2, words.end());
      without_chance.front() = words.front();
      words = without_chance;
    }
    std::vector<Term> commands = all_commands();
    if (words.size() >= 2 && words[0] == "expect" && words[1] == "refused") {
      words = words.subspan(2);
    } else {
      std::ranges::copy(console_terms(console_words_), std::back_inserter(commands));
    }
    command_ = words.empty() ? "" : words.front();
    if (command_ == "define" && words.size() > 1) {
      definition(words.subspan(1));
    } else if (command_ == "expect" && words.size() > 1 && battle_.find(id_in(words[1])) == kNobody) {
      settings(words, {{"outcome", "outcome", {}}, {"winner", "team", {}}}, std::nullopt);
    } else {
      phrase(words, commands);
    }
  }

 private:
  static UnitId id_in(std::string_view word) {
    UnitId id = std::numeric_limits<UnitId>::max();
    std::from_chars(word.data(), word.data() + word.size(), id);
    return id;
  }

  // One of `terms`, then its arguments.
  void phrase(Words words, std::span<const Term> terms, std::string_view ending = "") {
    if (words.empty()) {
      offers_.terms(terms);
      if (const auto likeliest = find_term(terms, likeliest_word())) {
        result_.usage = likeliest->arguments;
        result_.hint = likeliest->summary;
      }
    } else if (const auto term = find_term(terms, words.front())) {
      result_.hint = term->summary;
      arguments(words.subspan(1), Usage(std::string(term->arguments) + std::string(ending)));
    }
  }

  void arguments(Words words, Usage usage) {
    for (const std::string& word : words) {
      if (usage.rest().empty()) return;
      note(usage.take(word), word, usage);
    }
    for (const std::string& slot : usage.next_slots()) offer(slot, words);
    if (!likeliest_word().empty() && !result_.candidates.front().note.empty())
      result_.hint = result_.candidates.front().note;
    if (!result_.word.empty()) {
      const std::string word = likeliest_word().empty() ? folded(result_.word) : likeliest_word();
      note(usage.take(word), word, usage);
    }
    if (!open_key(words)) result_.usage = usage.rest();
  }

  // Remembers what later words depend on, and narrows what is left of the usage.
  void note(std::string_view slot, const std::string& word, Usage& usage) {
    if (slot == "unit" || slot == "subject") {
      unit_ = battle_.find(id_in(word));
      if (unit_ != kNobody && !battle_.units[unit_].alive()) unit_ = kNobody;
    } else if (const auto rule = slot == "rule" ? find_rule(word) : std::nullopt) {
      const RuleInfo& info = info_of(*rule);
      usage = Usage(info.numeric() ? "number" : std::string(info.words[0]) + "|" + std::string(info.words[1]));
      result_.hint = Text::joined({describe(*rule), say("It is {0} now.", battle_.rules.spelled(*rule))}, " ");
    } else if (slot == "ability" && unit_ != kNobody) {
      ability_ = battle_.catalog->abilities.find(word);
      if (!ability_) return;
      const Ability& ability = battle_.catalog->abilities[*ability_];
      usage = Usage(ability.aim == Aim::kSelf ? "" : ability.aims_at_unit() ? "target" : "x y");
      result_.hint = describe(battle_, unit_, ability);
      if (ability.aims_at_unit()) result_.hint = Text::joined({result_.hint, targets_in_reach()}, " ");
    }
  }

  void offer(const std::string& slot, Words words) {
    if (slot == "unit" || slot == "subject") {
      offers_.units([&](UnitIndex unit) { return battle_.turn_based() && !check_ready(battle_, unit); });
      offers_.units([](UnitIndex) { return true; });
      if (slot == "subject") offers_.words(std::array<std::string_view, 3>{"ODDS", "REFUSED", "outcome="});
    } else if (slot == "target") {
      offers_.units([&](UnitIndex unit) { return may_target(unit); });
      if (!ability_ && unit_ != kNobody) result_.hint = targets_in_reach();
    } else if (slot == "ability") {
      own_abilities();
    } else if (slot == "topic") {
      offers_.words(help_topics(console_words_));
    } else if (slot == Usage::kSettings) {
      kind_ ? definition_settings(words) : unit_settings(words);
    } else {
      offers_.slot(slot == "base" && kind_ ? "base:" + std::string(name_of(*kind_)) : slot);
    }
  }

  void own_abilities() {
    if (unit_ == kNobody) return;
    const Catalog& catalog = *battle_.catalog;
    for (const AbilityIndex index : catalog.types[battle_.units[unit_].type].abilities) {
      offers_.word(catalog.abilities[index].name, describe(battle_, unit_, catalog.abilities[index]));
    }
  }

  [[nodiscard]] bool may_target(UnitIndex target) const {
    if (unit_ == kNobody || !battle_.turn_based()) return false;
    return ability_ ? !check_action(battle_, unit_, {*ability_, target, battle_.units[target].cell})
                    : !check_attack(battle_, unit_, target);
  }

  [[nodiscard]] Text targets_in_reach() const {
    if (const Refusal not_ready = worded(battle_, check_ready(battle_, unit_))) return as_sentences({*not_ready});
    std::vector<Text> ids;
    battle_.for_each_living([&](UnitIndex target) {
      if (ids.size() > kTargetsWorthListing || !may_target(target)) return;
      ids.push_back(ids.size() == kTargetsWorthListing ? as_text("…") : as_text(battle_.units[target].id));
    });
    return ids.empty() ? say("It has no target now.") : say("In reach: {0}", comma_list(std::move(ids)));
  }

  void settings(Words words, const std::vector<Term>& keys, std::optional<bool> squad_stats) {
    const auto key = open_key(words);
    if (!key) {
      offers_.terms(keys, "=");
      if (squad_stats) offers_.stats(*squad_stats, "=");
    } else if (const auto term = find_term(keys, *key)) {
      result_.hint = term->summary;
      offers_.slot(term->arguments);
    } else if (const auto stat = find_named<Stat>(kStatNames, *key)) {
      result_.hint = describe(*stat);
    }
  }

  void unit_settings(Words words) {
    std::vector<Term> keys = unit_keys();
    const bool placing = command_ == "spawn" || command_ == "scatter";
    std::erase_if(keys, [&](const Term& key) {
      const bool of_squads = key.word == "facing" || key.word == "defence";
      const bool of_individuals = key.word == "mount" || key.word == "form" || key.word == "order";
      return (battle_.squads() ? of_individuals : of_squads) || (placing && key.word.size() == 1) ||
             (key.word == "type" && command_ != "expect");
    });
    settings(words, keys, battle_.squads());
    if (open_key(words) == "mount") offers_.word("none");
    if (command_ == "expect" && words.size() == 1) offers_.word("dead");
  }

  void definition_settings(Words words) {
    const bool has_stats =
        kind_ == DefinitionKind::kUnit || kind_ == DefinitionKind::kDesign || kind_ == DefinitionKind::kPart;
    settings(words, definition_keys(*kind_), has_stats ? std::optional(kind_ != DefinitionKind::kUnit) : std::nullopt);
  }

  void definition(Words words) {
    kind_ = find_named<DefinitionKind>(kDefinitionKindNames, words.front());
    const Words body = after_last(words, ":");
    if (body.size() == words.size()) {
      phrase(words, definition_kinds());
      return;
    }
    if (kind_ == DefinitionKind::kStat) {
      offers_.slot("amount");
      return;
    }
    const Words clause = after_last(body, ";");
    const Words effect = after_last(clause, ",");
    if (kind_ == DefinitionKind::kAbility || kind_ == DefinitionKind::kSpell || effect.size() != clause.size()) {
      phrase(effect, effect_verbs(), " [with chance percent]");
      return;
    }
    phrase(clause, trait_clauses());
    if (!clause.empty()) return;
    for (Stat stat = Stat::kMaxHp; stat <= Stat::kSpeed; stat = stat + 1) {
      if (stat != Stat::kMana) offers_.word(name_of(stat), describe(stat));
    }
  }

  // Empty until something is typed.
  [[nodiscard]] std::string likeliest_word() const {
    return result_.word.empty() || result_.candidates.empty() ? "" : result_.candidates.front().word;
  }

  const Battle& battle_;
  std::span<const ConsoleWord> console_words_;
  Completion& result_;
  Offers offers_;
  std::string command_;
  UnitIndex unit_ = kNobody;
  std::optional<AbilityIndex> ability_;
  std::optional<DefinitionKind> kind_;
};

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

}  // namespace

std::string Completion::insertion() const {
  if (candidates.empty()) return word;
  const std::string& first = candidates.front().word;
  if (candidates.size() == 1) return first.ends_with('=') ? first : first + " ";
  size_t shared = first.size();
  for (const Candidate& other : candidates) {
    shared = std::min<size_t>(shared, std::ranges::mismatch(first, other.word).in1 - first.begin());
  }
  while (shared > 0 && shared < first.size() && continues_a_character(first[shared])) --shared;
  return shared > word.size() ? first.substr(0, shared) : word;
}

Completion complete(const Battle& battle, std::string_view typed, std::span<const ConsoleWord> console_words) {
  Completion result;
  const std::vector<Token> tokens = tokens_of(typed);
  const Token last = tokens.empty() ? Token{} : tokens.back();
  if (last.kind == Token::Kind::kWord) result.word = last.text;
  result.start = typed.size() - result.word.size();
  if (last.kind == Token::Kind::kComment) return result;
  std::vector<std::string> words;
  for (const std::string_view word : words_of(typed.substr(0, result.start))) words.push_back(folded(word));
  Completer(battle, console_words, result).line(words);
  return result;
}

}  // namespace sandtable
