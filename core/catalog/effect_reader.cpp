#include "core/catalog/effect_reader.hpp"

#include "core/catalog/formula_reader.hpp"
#include "core/catalog/lookup.hpp"
#include "core/catalog/stat_keys.hpp"

namespace sandtable {
namespace {

constexpr size_t kMostClauses = 32;
constexpr int64_t kMostSummoned = 24;
constexpr int64_t kMostMinions = 1000;

// "30", "strength" or "50% of dealt".
bool is_bare_amount(const Catalog& catalog, const Formula& amount) {
  const bool share = amount.op == Op::kShare && catalog.part(amount, 0).op == Op::kNumber;
  const Formula& whole = share ? catalog.part(amount, 1) : amount;
  return whole.op <= Op::kDealt && !is_own(whole.stat);
}

class EffectReader {
 public:
  EffectReader(Reader& reader, Catalog& catalog, EffectsPlace place)
      : reader_(reader), catalog_(catalog), place_(place), formulas_{catalog, place.of_design, &effects_} {}

  Effects effects() && {
    do {
      Effect next = effect();
      if (next.kind >= EffectKind::kSet || !next.when.empty() || !is_bare_amount(catalog_, next.amount))
        catalog_.features.add(Feature::kFormulas);
      effects_.push_back(std::move(next));
      check_clause_count(reader_, effects_.size());
    } while (reader_.accept(","));
    if (effects_.back().kind == EffectKind::kLet)
      reader_.fail(say("a let does nothing by itself; add a comma and an effect that uses it"));
    return std::move(effects_);
  }

 private:
  Effect effect() {
    std::array<std::string_view, kEffects.size()> words;
    std::ranges::transform(kEffects, words.begin(), &EffectGrammar::word);
    const size_t row = reader_.choice([] { return say("effect"); }, words);
    Effect result{
        .kind = static_cast<EffectKind>(row), .damage = place_.usual_damage, .recipients = {Recipients::Who::kSelf}};
    for (std::string_view usage = kEffects[row].usage; !usage.empty();) {
      const size_t length = usage.starts_with('[') ? usage.find(']') + 1 : std::min(usage.find(' '), usage.size());
      fill(usage.substr(0, length), result);
      usage.remove_prefix(std::min(length + 1, usage.size()));
    }
    if (result.kind == EffectKind::kLet) return result;
    result.when = read_condition(reader_, formulas_);
    if (reader_.accept("with")) {
      reader_.require("chance");
      result.chance = static_cast<uint32_t>(reader_.percent("chance", 100));
      if (result.when.empty()) result.when = read_condition(reader_, formulas_);
    }
    return result;
  }

  // Reads what one word of an effect's usage stands for.
  void fill(std::string_view slot, Effect& effect) {
    if (slot == "who") {
      effect.recipients = recipients();
    } else if (slot == "amount") {
      effect.amount = effect.kind == EffectKind::kLet
                          ? add_term(catalog_, effect.amount, {read_choice(reader_, formulas_)})
                          : amount();
    } else if (slot == "cells") {
      effect.amount = read_formula(reader_, formulas_);
      catalog_.features.add(Feature::kPlaces);
    } else if (slot == "status" || slot == "form") {
      effect.state = read_trait(reader_, catalog_);
    } else if (slot == "type") {
      effect.type = read_any_type(reader_, catalog_);
    } else if (slot == "stat") {
      effect.stat = settable_stat();
    } else if (slot == "name") {
      effect.amount = {.op = Op::kNamed, .label = label()};
    } else if (slot.starts_with('[')) {
      fill_optional(slot, effect);
    } else {
      reader_.require(slot);
    }
  }

  void fill_optional(std::string_view slot, Effect& effect) {
    if (slot == "[damage_kind]") effect.damage = read_damage_kind(reader_, catalog_).value_or(effect.damage);
    if (slot == "[count]" && reader_.peek().find_first_of("(+-0123456789") == 0) {
      effect.count = static_cast<uint32_t>(read_number(reader_, "count", 1, kMostSummoned));
    }
    if (slot == "[up to count]" && reader_.accept("up")) {
      reader_.require("to");
      effect.most_alive = static_cast<uint32_t>(read_number(reader_, "up to", 1, kMostMinions));
    }
  }

  Recipients recipients() {
    const Recipients result = read_recipients(reader_, limits::kTypedNumber);
    if (result.who == Recipients::Who::kTarget && !place_.has_target) {
      reader_.fail(say("\"on turn\" has no target; use self, or an area such as enemies within 1"));
    }
    return result;
  }

  Formula amount() {
    Reader start = reader_;
    const Formula result = read_formula(reader_, formulas_);
    if (result.op != Op::kNegative || catalog_.part(result, 0).op != Op::kNumber) return result;
    start.number("amount", 0, limits::kTypedNumber);  // which lets only -0 through
    return catalog_.part(result, 0);
  }

  Stat settable_stat() {
    const std::string word = reader_.word([] { return say("stat"); });
    const std::optional<Stat> stat = find_stat(catalog_, word, reader_.line_number());
    if (!stat) reader_.fail_unknown(say("stat"), stat_keys(catalog_, catalog_.squads));
    if (const std::optional<Text> flaw = unreadable(catalog_, *stat, place_.of_design)) reader_.fail(*flaw);
    if (catalog_.derives(*stat)) reader_.fail(say("{0} is worked out from its formula, and cannot be set", word));
    return *stat;
  }

  uint32_t label() {
    std::string name = reader_.name([] { return say("name"); });
    if (is_formula_word(name) || name.find_first_of("-.0123456789") == 0) {
      reader_.fail(say("{0} means something else in a formula; choose another name", name));
    }
    catalog_.labels.push_back(std::move(name));
    return static_cast<uint32_t>(catalog_.labels.size() - 1);
  }

  Reader& reader_;
  Catalog& catalog_;
  EffectsPlace place_;
  Effects effects_;
  FormulaPlace formulas_;
};

}  // namespace

Effects read_effects(Reader& reader, Catalog& catalog, EffectsPlace place) {
  return EffectReader(reader, catalog, place).effects();
}

Recipients read_recipients(Reader& reader, int64_t widest) {
  Recipients recipients{reader.choice<Recipients::Who>([] { return say("recipient"); }, kRecipientNames)};
  if (recipients.area()) {
    reader.require("within");
    recipients.radius = as_range(read_number(reader, "within", 0, widest));
  }
  return recipients;
}

std::optional<DamageKind> read_damage_kind(Reader& reader, const Catalog& catalog) {
  const std::string next = reader.peek();
  std::vector<std::string_view> kinds(kDamageKindNames.begin(), kDamageKindNames.end());
  for (const Definition& kind : catalog.kinds.items) kinds.emplace_back(kind.name);
  const bool is_name = !next.empty() && next.find_first_of("=,;:()+-.0123456789") != 0 && !next.ends_with('%');
  if (!is_name || next == "if" || next == "with") return std::nullopt;
  return reader.choice<DamageKind>([] { return say("kind of damage"); }, kinds);
}

void check_clause_count(const Reader& reader, size_t count) {
  if (count > kMostClauses) reader.fail(say("a definition has at most {0} effects or clauses", kMostClauses));
}

}  // namespace sandtable
