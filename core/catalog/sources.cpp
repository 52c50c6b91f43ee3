#include "core/catalog/sources.hpp"

#include <algorithm>

#include "core/catalog/lookup.hpp"
#include "core/catalog/own_stats.hpp"

namespace sandtable {
namespace {

constexpr size_t kLongestChain = 32;
constexpr size_t kUsualSources = 160;  // with the built-in ones

}  // namespace

Family family_of(DefinitionKind kind) {
  if (kind == DefinitionKind::kUnit) return Family::kUnit;
  if (kind == DefinitionKind::kDesign) return Family::kDesign;
  if (kind == DefinitionKind::kPart) return Family::kPart;
  if (kind == DefinitionKind::kStat) return Family::kStat;
  if (kind == DefinitionKind::kKind) return Family::kKind;
  if (kind == DefinitionKind::kTerrain) return Family::kTerrain;
  return kind == DefinitionKind::kAbility || kind == DefinitionKind::kSpell ? Family::kAbility : Family::kTrait;
}

DefinitionSource& DefinitionSources::add(Source source) {
  read_heading(source);
  sources_.reserve(kUsualSources);
  const auto [latest, fresh] = latest_.try_emplace({family_of(source.kind), source.name}, sources_.size());
  if (!fresh) {
    source.replaces = std::exchange(latest->second, sources_.size());
    sources_[source.replaces].replaced = true;
  }
  return sources_.emplace_back(std::move(source));
}

void DefinitionSources::read_heading(Source& source) {
  Reader& reader = source.reader;
  reader.require("define");
  if (reader.line_number() != 0 && ++own_definitions_ > limits::kDefinitions) {
    reader.fail(say("a scenario has at most {0} definitions", limits::kDefinitions));
  }
  source.kind = reader.choice<DefinitionKind>([] { return say("kind of definition"); }, kDefinitionKindNames);
  source.name = reader.name([] { return say("name"); });
  if (source.name.find_first_of("-.0123456789") == 0 || source.name == "none" || source.name == "also") {
    reader.fail(say("a definition's name starts with a letter, and is not \"none\" or \"also\""));
  }
  std::optional<Text> flaw;
  if (source.kind == DefinitionKind::kStat) flaw = check_stat_name(catalog_, source.name);
  if (source.kind == DefinitionKind::kKind) flaw = check_kind_name(catalog_, source.name);
  if (source.kind == DefinitionKind::kTerrain && !catalog_.terrains.find(source.name) &&
      catalog_.terrains.items.size() > limits::kTerrains) {
    flaw = say("a scenario has at most {0} terrains, with the built-in ones", limits::kTerrains);
  }
  if (flaw) reader.fail(*flaw);
  if (reader.accept("from")) source.base = reader.word([] { return say("name"); });
}

// A definition that derives from its own name builds on the one that it replaces.
const DefinitionSource& DefinitionSources::base_of(const Source& source) const {
  if (source.base == source.name && source.replaces != Source::kNone) return sources_[source.replaces];
  const Family family = family_of(source.kind);
  if (const auto found = latest_.find({family, source.base}); found != latest_.end()) return sources_[found->second];
  fail_if_retired(source.reader, catalog_, source.base);
  std::vector<std::string_view> known;
  for (const auto& [key, index] : latest_) {
    if (key.first == family) known.push_back(key.second);
  }
  source.reader.fail_unknown(say("base"), known);
}

std::vector<const DefinitionSource*> DefinitionSources::chain_of(const Source& source) const {
  std::vector<const Source*> chain{&source};
  while (!chain.back()->base.empty()) {
    const Source& base = base_of(*chain.back());
    const bool cycle = std::ranges::find(chain, &base) != chain.end();
    chain.push_back(&base);
    if (cycle) {
      std::vector<Text> names;
      names.reserve(chain.size());
      for (const Source* link : chain) names.push_back(Text::verbatim(link->name));
      source.reader.fail(say("these definitions derive from each other in a circle: {0}", Text::joined(names, " → ")));
    }
    if (chain.size() > kLongestChain) source.reader.fail(say("derivation goes at most {0} deep", kLongestChain));
  }
  return chain;
}

}  // namespace sandtable
