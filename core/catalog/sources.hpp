#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/catalog/catalog.hpp"
#include "core/syntax/reader.hpp"

namespace sandtable {

// Definitions of one family share their names, and may derive from each other. Each is built after those before it.
enum class Family : uint8_t { kKind, kStat, kPart, kTrait, kAbility, kUnit, kDesign, kTerrain };

Family family_of(DefinitionKind kind);

// A DEFINE line, read as far as its first key.
struct DefinitionSource {
  static constexpr size_t kNone = static_cast<size_t>(-1);

  std::string_view text;
  Reader reader;
  DefinitionKind kind = DefinitionKind::kUnit;
  std::string name;
  std::string base;
  size_t replaces = kNone;
  bool replaced = false;
  uint16_t index = 0;  // in its table
};

// The DEFINE lines of a catalog, and which of them each replaces or derives from.
class DefinitionSources {
 public:
  using Source = DefinitionSource;

  explicit DefinitionSources(const Catalog& catalog) : catalog_(catalog) {}

  // Reads its heading, and keeps it.
  Source& add(Source source);

  [[nodiscard]] const std::vector<Source>& all() const { return sources_; }
  // From the definition itself to its most distant base.
  [[nodiscard]] std::vector<const Source*> chain_of(const Source& source) const;

 private:
  void read_heading(Source& source);
  [[nodiscard]] const Source& base_of(const Source& source) const;

  const Catalog& catalog_;
  std::vector<Source> sources_;
  std::map<std::pair<Family, std::string>, size_t> latest_;
  int own_definitions_ = 0;
};

}  // namespace sandtable
