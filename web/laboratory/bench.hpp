#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/public/battle.hpp"
#include "web/laboratory/blueprint.hpp"

namespace sandtable::web {

// What the Laboratory's panes share.
class Bench {
 public:
  // Works the prototype out again if the blueprint, the catalog or the language has changed. Call it before the rest.
  void refresh(const std::shared_ptr<const Catalog>& catalog);

  // The one of the last refresh, which outlives any change to the battle.
  [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
  [[nodiscard]] const Prototype& prototype() const { return *prototype_; }
  // The last possible design before the latest change of parts, to show what that did.
  [[nodiscard]] const std::optional<Assembly>& before() const { return before_; }
  // The one that is picked, or else the first.
  [[nodiscard]] const UnitType& opponent() const;

  void start_from(const UnitType& design);
  void toggle(const Part& part);

  Blueprint blueprint;
  std::string team = "blue";
  uint32_t count = 10;
  std::string opponent_name;
  Side side = Side::kFront;  // whose strikes are spelled out
  bool picking_icon = false;

 private:
  std::shared_ptr<const Catalog> catalog_;
  Blueprint worked_out_;
  std::string language_;
  std::optional<Prototype> prototype_;
  std::optional<Assembly> before_;
};

}  // namespace sandtable::web
