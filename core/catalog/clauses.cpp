#include "core/catalog/clauses.hpp"

#include <algorithm>

#include "core/catalog/effect_reader.hpp"
#include "core/catalog/formula_reader.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

// As opposed to "+rage" or "(2 * agility)%".
bool is_typed_number(std::string_view word) {
  if (word.find_first_of("+-") == 0) word.remove_prefix(1);
  return word.empty() || word.find_first_of("=,;:%.0123456789") == 0;
}

class ClauseReader {
 public:
  ClauseReader(Reader& reader, Catalog& catalog, Trait& trait)
      : reader_(reader), catalog_(catalog), trait_(trait), formulas_{catalog, trait.kind == DefinitionKind::kDesign} {}

  void clause() {
    using Read = void (ClauseReader::*)();
    static constexpr std::array<std::pair<std::string_view, Read>, 8> kClauses{{
        {"on", &ClauseReader::trigger},
        {"deal", &ClauseReader::deal},
        {"take", &ClauseReader::take},
        {"cast", &ClauseReader::cast},
        {"dodge", &ClauseReader::dodge},
        {"aura", &ClauseReader::aura},
        {"cannot", &ClauseReader::cannot},
        {"ignore", &ClauseReader::ignore},
    }};
    const std::string word = reader_.word([] { return say("clause"); });
    const std::optional<Stat> stat = find_stat(catalog_, word, reader_.line_number());
    const auto found = std::ranges::find(kClauses, word, [](const auto& row) { return row.first; });
    // A scenario may have a stat called dodge.
    if (stat && (found == kClauses.end() || reader_.peek().find_first_of("+-") == 0)) {
      change_stat(*stat);
    } else if (found != kClauses.end()) {
      (this->*found->second)();
    } else {
      std::vector<std::string_view> known = stat_keys(catalog_, catalog_.squads);
      for (const auto& [name, read] : kClauses) known.push_back(name);
      reader_.fail_unknown(say("clause"), known);
    }
  }

 private:
  // With the condition that it ends in.
  template <typename Clause>
  void add(Hook hook, std::vector<Clause>& list, Clause clause) {
    clause.when = read_condition(reader_, formulas_);
    if (!clause.when.empty()) catalog_.features.add(Feature::kFormulas);
    trait_.hooks.add(hook);
    list.push_back(std::move(clause));
  }

  void add_quirk(Quirk quirk) {
    add(Hook::kQuirk, trait_.quirks, QuirkClause{quirk});
    trait_.quirk_bits |= 1U << std::to_underlying(quirk);
  }

  Modifier change() {
    const std::string word = reader_.peek();
    const bool has_sign = word.find_first_of("+-") == 0;
    if (!is_typed_number(word) && (has_sign || word.starts_with('(') || word.ends_with('%'))) {
      const Formula size = read_operand(reader_, formulas_);
      catalog_.features.add(Feature::kFormulas);
      return {.change = {.flat = has_sign ? (word.starts_with('-') ? -1 : 1) : 0}, .size = size};
    }
    if (has_sign == word.ends_with('%')) {
      reader_.raw_word();
      reader_.fail(say("a change is written like +2, -2 or 150%, not {0}", quoted(word)));
    }
    if (!has_sign) return {{.percent = static_cast<uint32_t>(reader_.percent("percent", limits::kPercent))}};
    return {{.flat = static_cast<int32_t>(reader_.number("change", -limits::kTypedNumber, limits::kTypedNumber))}};
  }

  void change_stat(Stat stat) {
    const std::string_view key = catalog_.key_of(stat);
    if (const std::optional<Text> flaw = unreadable(catalog_, stat, formulas_.of_design)) reader_.fail(*flaw);
    if (info_of(stat).spent) reader_.fail(say("no clause changes {0}, which play uses up; an effect can set it", key));
    add(Hook::kStat, trait_.stats, StatModifier{change(), stat});
    if (!is_own(stat)) catalog_.modified_stats |= uint64_t{1} << std::to_underlying(stat);
    // What is left of a pool has to follow its maximum, which it can do only when a status comes or goes.
    if ((stat == Stat::kMaxHp || stat == Stat::kMaxMana) && !trait_.stats.back().fixed()) {
      reader_.fail(
          say("{0} changes only by a plain number, with no condition; give and cure a status in its place", key));
    }
  }

  DamageModifier damage_modifier() {
    const std::optional<DamageKind> kind = read_damage_kind(reader_, catalog_);
    DamageModifier modifier{change(), kind};
    if (reader_.accept("against")) modifier.against = read_trait(reader_, catalog_);
    return modifier;
  }

  void deal() { add(Hook::kDeal, trait_.deals, damage_modifier()); }
  void take() { add(Hook::kTake, trait_.takes, damage_modifier()); }

  void cast() {
    std::string school = reader_.name([] { return say("school"); });
    add(Hook::kCast, trait_.schools, SchoolModifier{change(), std::move(school)});
  }

  void dodge() {
    const Formula percent = is_typed_number(reader_.peek())
                                ? constant(static_cast<int32_t>(reader_.percent("dodge", 100)))
                                : read_operand(reader_, formulas_);
    std::vector<Dodge>& dodges = trait_.dodges;
    add(Hook::kTake, dodges, Dodge{percent});
    // Of those with no condition, the last replaces the others.
    const auto always = [](const Dodge& any) { return any.when.empty(); };
    if (std::ranges::count_if(dodges, always) > 1) dodges.erase(std::ranges::find_if(dodges, always));
  }

  void aura() {
    const TraitIndex status = read_trait(reader_, catalog_);
    reader_.require("for");
    const Recipients recipients = read_recipients(reader_, limits::kSenseRadius);
    if (!recipients.area()) reader_.fail(say("an aura covers an area, such as allies within 2"));
    add(Hook::kAura, trait_.auras, Aura{status, recipients});
    catalog_.features.add(Feature::kAuras);
  }

  void cannot() {
    constexpr std::array<std::string_view, 3> kDeeds{"move", "act", "counterattack"};
    add_quirk(reader_.choice<Quirk>([] { return say("value"); }, kDeeds));
  }

  void ignore() {
    constexpr std::array<std::string_view, 2> kThings{"spells", "counterattacks"};
    const bool spells = reader_.choice([] { return say("value"); }, kThings) == 0;
    add_quirk(spells ? Quirk::kIgnoresSpells : Quirk::kIgnoresCounterattacks);
  }

  void trigger() {
    const size_t place = reader_.choice([] { return say("trigger"); }, kMomentNames);
    Trigger result{static_cast<Hook>(std::to_underlying(Hook::kOnAttack) + place)};
    if (result.moment == Hook::kOnEnemyNear) {
      reader_.require("within");
      result.radius = static_cast<int>(read_number(reader_, "within", 1, limits::kSenseRadius));
      catalog_.features.add(Feature::kSentries);
    }
    add(result.moment, trait_.triggers, result);
    reader_.require(",");
    trait_.triggers.back().effects =
        read_effects(reader_, catalog_,
                     {.has_target = result.moment != Hook::kOnTurn && result.moment != Hook::kOnEnter,
                      .of_design = formulas_.of_design});
  }

  Reader& reader_;
  Catalog& catalog_;
  Trait& trait_;
  FormulaPlace formulas_;
};

}  // namespace

void read_clauses(Reader& reader, Catalog& catalog, Trait& trait) {
  trait = Trait{static_cast<const Definition&>(trait), trait.turns, trait.credits_giver, trait.travel};
  size_t count = 0;
  do {
    ClauseReader(reader, catalog, trait).clause();
    check_clause_count(reader, ++count);
  } while (reader.accept(";") && !reader.done());
}

}  // namespace sandtable
