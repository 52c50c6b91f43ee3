#include "core/catalog/clauses.hpp"

#include <algorithm>

#include "core/catalog/lookup.hpp"
#include "core/text/suggest.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostClauses = 32;
constexpr int64_t kMostSummoned = 24;
constexpr std::span kIndividualStats(kStatNames.data(), std::to_underlying(Stat::kSpeed) + 1);

Recipients read_recipients(Reader& reader, int64_t widest) {
  Recipients recipients{reader.choice<Recipients::Who>([] { return say("recipient"); }, kRecipientNames)};
  if (recipients.area()) {
    reader.require("within");
    recipients.radius = as_range(reader.number("within", 0, widest));
  }
  return recipients;
}

std::optional<DamageKind> read_damage_kind(Reader& reader) {
  if (std::ranges::find(kDamageKindNames, reader.peek()) == kDamageKindNames.end()) return std::nullopt;
  return reader.choice<DamageKind>([] { return say("kind of damage"); }, kDamageKindNames);
}

class EffectReader {
 public:
  EffectReader(Reader& reader, const Catalog& catalog, DamageKind usual_damage, bool has_target)
      : reader_(reader), catalog_(catalog), usual_damage_(usual_damage), has_target_(has_target) {}

  Effects effects() {
    Effects all;
    do {
      all.push_back(effect());
      if (all.size() > kMostClauses) reader_.fail(say("a definition has at most {0} effects or clauses", kMostClauses));
    } while (reader_.accept(","));
    return all;
  }

 private:
  enum class Verb : uint8_t {
    kDamage,
    kHeal,
    kRecharge,
    kGive,
    kCure,
    kToggle,
    kTurn,
    kInfect,
    kWatch,
    kKill,
    kSummon
  };
  static constexpr std::array<std::string_view, 11> kVerbs{"damage", "heal",   "recharge", "give", "cure",  "toggle",
                                                           "turn",   "infect", "watch",    "kill", "summon"};

  Effect effect() {
    const auto verb = reader_.choice<Verb>([] { return say("effect"); }, kVerbs);
    Effect result{.recipients = {Recipients::Who::kSelf}};
    if (verb != Verb::kSummon) result.recipients = read_recipients(reader_, limits::kTypedNumber);
    if (result.recipients.who == Recipients::Who::kTarget) require_target();
    result.what = details(verb);
    if (reader_.accept("with")) {
      reader_.require("chance");
      result.chance = static_cast<uint32_t>(reader_.percent("chance", 100));
    }
    return result;
  }

  decltype(Effect::what) details(Verb verb) {
    switch (verb) {
      case Verb::kDamage:
        return Damage{amount(), read_damage_kind(reader_).value_or(usual_damage_)};
      case Verb::kHeal:
        return Heal{amount()};
      case Verb::kRecharge:
        return Recharge{amount()};
      case Verb::kGive:
        return Give{read_trait(reader_, catalog_)};
      case Verb::kCure:
        reader_.require("of");
        return Cure{read_trait(reader_, catalog_)};
      case Verb::kToggle:
        return Toggle{read_trait(reader_, catalog_)};
      case Verb::kTurn:
        reader_.require("into");
        return Become{read_type(reader_, catalog_, false)};
      case Verb::kInfect:
        return Become{};
      case Verb::kWatch:
        return Watch{};
      case Verb::kKill:
        return Kill{};
      case Verb::kSummon:
        break;
    }
    return summon();
  }

  Summon summon() {
    Summon result;
    if (starts_number(reader_.peek())) result.count = static_cast<uint32_t>(reader_.number("count", 1, kMostSummoned));
    result.type = read_type(reader_, catalog_, false);
    if (reader_.accept("up")) {
      reader_.require("to");
      result.most_alive = static_cast<uint32_t>(reader_.number("up to", 1, 1000));
    }
    return result;
  }

  Amount amount() {
    reader_.require("by");
    Amount result;
    if (const std::string first = reader_.peek(); first.ends_with('%')) {
      result.percent = static_cast<uint32_t>(reader_.percent("percent", limits::kPercent));
      reader_.require("of");
    }
    if (starts_number(reader_.peek())) {
      result.fixed = static_cast<uint32_t>(reader_.number("amount", 0, limits::kTypedNumber));
    } else if (reader_.accept("dealt")) {
      result.basis = Amount::Basis::kDealt;
    } else {
      result.basis = reader_.accept("target") ? Amount::Basis::kTargetStat : Amount::Basis::kOwnStat;
      result.stat = reader_.choice<Stat>([] { return say("stat"); }, kIndividualStats);
    }
    return result;
  }

  static bool starts_number(std::string_view word) { return word.find_first_of("+-0123456789") == 0; }

  void require_target() const {
    if (!has_target_) reader_.fail(say("\"on turn\" has no target; use self, or an area such as enemies within 1"));
  }

  Reader& reader_;
  const Catalog& catalog_;
  DamageKind usual_damage_;
  bool has_target_;
};

class ClauseReader {
 public:
  ClauseReader(Reader& reader, const Catalog& catalog, Trait& trait)
      : reader_(reader), catalog_(catalog), trait_(trait) {}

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
    std::vector<std::string_view> known;
    for (const auto& [name, read] : kClauses) {
      if (word == name) {
        (this->*read)();
        return;
      }
      known.push_back(name);
    }
    for (Stat stat = Stat::kMaxHp; stat <= Stat::kSpeed; stat = stat + 1) {
      if (stat == Stat::kMana) continue;
      if (word == name_of(stat)) {
        add(Hook::kStat, trait_.stats, StatModifier{stat, change()});
        return;
      }
      known.push_back(name_of(stat));
    }
    reader_.fail_unknown(say("clause"), known);
  }

 private:
  template <typename Clause>
  void add(Hook hook, std::vector<Clause>& list, Clause clause) {
    trait_.hooks.add(hook);
    list.push_back(std::move(clause));
  }

  Change change() {
    const std::string word = reader_.peek();
    const bool has_sign = word.find_first_of("+-") == 0;
    if (has_sign == word.ends_with('%')) {
      reader_.raw_word();
      reader_.fail(say("a change is written like +2, -2 or 150%, not {0}", quoted(word)));
    }
    if (!has_sign) return {.percent = static_cast<uint32_t>(reader_.percent("percent", limits::kPercent))};
    return {.flat = static_cast<int32_t>(reader_.number("change", -limits::kTypedNumber, limits::kTypedNumber))};
  }

  DamageModifier damage_modifier() {
    DamageModifier modifier{.kind = read_damage_kind(reader_), .change = change()};
    if (reader_.accept("against")) modifier.against = read_trait(reader_, catalog_);
    return modifier;
  }

  void deal() { add(Hook::kDeal, trait_.deals, damage_modifier()); }
  void take() { add(Hook::kTake, trait_.takes, damage_modifier()); }
  void cast() {
    add(Hook::kCast, trait_.schools, SchoolModifier{reader_.name([] { return say("school"); }), change()});
  }

  void dodge() {
    trait_.dodge = static_cast<uint32_t>(reader_.percent("dodge", 100));
    trait_.hooks.add(Hook::kTake);
  }

  void aura() {
    const TraitIndex status = read_trait(reader_, catalog_);
    reader_.require("for");
    const Recipients recipients = read_recipients(reader_, limits::kSenseRadius);
    if (!recipients.area()) reader_.fail(say("an aura covers an area, such as allies within 2"));
    add(Hook::kAura, trait_.auras, Aura{status, recipients});
  }

  void cannot() {
    constexpr std::array<std::string_view, 3> kDeeds{"move", "act", "counterattack"};
    add(Hook::kQuirk, trait_.quirks, reader_.choice<Quirk>([] { return say("value"); }, kDeeds));
  }

  void ignore() {
    constexpr std::array<std::string_view, 2> kThings{"spells", "counterattacks"};
    const bool spells = reader_.choice([] { return say("value"); }, kThings) == 0;
    add(Hook::kQuirk, trait_.quirks, spells ? Quirk::kIgnoresSpells : Quirk::kIgnoresCounterattacks);
  }

  void trigger() {
    const auto moment = reader_.choice<Hook>([] { return say("trigger"); }, kMomentNames);
    int radius = 0;
    if (moment == Hook::kOnEnemyNear) {
      reader_.require("within");
      radius = static_cast<int>(reader_.number("within", 1, limits::kSenseRadius));
    }
    reader_.require(",");
    EffectReader effects(reader_, catalog_, DamageKind::kPhysical, moment != Hook::kOnTurn);
    add(moment, trait_.triggers, Trigger{moment, radius, effects.effects()});
  }

  Reader& reader_;
  const Catalog& catalog_;
  Trait& trait_;
};

}  // namespace

Effects read_effects(Reader& reader, const Catalog& catalog, DamageKind usual_damage) {
  return EffectReader(reader, catalog, usual_damage, true).effects();
}

void read_clauses(Reader& reader, const Catalog& catalog, Trait& trait) {
  trait = Trait{static_cast<const Definition&>(trait), trait.turns};
  size_t count = 0;
  do {
    ClauseReader(reader, catalog, trait).clause();
    if (++count > kMostClauses) reader.fail(say("a definition has at most {0} effects or clauses", kMostClauses));
  } while (reader.accept(";") && !reader.done());
}

}  // namespace sandtable
