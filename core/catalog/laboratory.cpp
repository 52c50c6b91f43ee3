#include "core/catalog/laboratory.hpp"

#include <algorithm>

namespace sandtable {
namespace {

uint32_t bounded(int64_t value) { return static_cast<uint32_t>(std::min(value, limits::kTypedNumber)); }

class Workbench {
 public:
  Workbench(const Table<Part>& table, std::span<const uint16_t> indices, Naming naming) : naming_(naming) {
    for (const uint16_t index : indices) parts_.push_back(&table[index]);
    body_ = first_in(Slot::kBody);
    mount_ = first_in(Slot::kMount);
    crewed_ = first_in(Slot::kCrewed);
  }

  [[nodiscard]] std::optional<Text> flaw() const {
    if (body_ == nullptr) return say("a design needs a body among its parts");
    if (count_in(Slot::kBody) > 1) return say("a design has only one body");
    if (count_in(Slot::kArmour) > 1) return say("a design wears only one armour");
    if (count_in(Slot::kMount) + count_in(Slot::kCrewed) > 1) return say("a design rides or crews only one thing");
    if (const Part* ridden = mount_ != nullptr ? mount_ : crewed_; ridden != nullptr && body_->machine) {
      return say("{0} is a machine, and cannot ride or crew {1}", naming_(body_->name), naming_(ridden->name));
    }
    if (std::optional<Text> misfit = misfit_for_travel()) return misfit;
    if (hands_needed() > body_->hands) {
      return say("the shields and the largest weapon take {0} {0|hand|hands}; {1} has {2}", hands_needed(),
                 naming_(body_->name), body_->hands);
    }
    if (load() > body_->capacity) {
      return say("the gear weighs {0}; {1} carries {2}", load(), naming_(body_->name), body_->capacity);
    }
    if (mount_ != nullptr && load() + body_->weight > mount_->capacity) {
      return say("the rider and gear weigh {0}; {1} carries {2}", load() + body_->weight, naming_(mount_->name),
                 mount_->capacity);
    }
    return clashing_weapons();
  }

  [[nodiscard]] Assembly assembly() const {
    Assembly result{.travel = travel(), .load = load(), .capacity = body_->capacity, .icon = emblem().icon};
    if (body_->machine) result.design_class = DesignClass::kWarMachine;
    if (mount_ != nullptr || crewed_ != nullptr) result.design_class = DesignClass::kCombination;
    if (body_->travel == Travel::kSail) result.design_class = DesignClass::kShip;
    if (body_->travel == Travel::kFly && body_->machine) result.design_class = DesignClass::kFlyingMachine;
    for (const Part* part : parts_) {
      result.cost = bounded(int64_t{result.cost} + part->cost);
      SquadArms::for_each_stat(
          [&](Stat stat) { result.stats[stat] = bounded(int64_t{result.stats[stat]} + part->stats[stat]); });
    }
    SquadArms::for_each_stat(
        [&](Stat stat) { result.stats[stat] = std::max(result.stats[stat], bounded(least_value(stat))); });
    result.stats[Stat::kSpeed] = speed();
    return result;
  }

 private:
  [[nodiscard]] const Part* first_in(Slot slot) const {
    const auto found = std::ranges::find(parts_, slot, &Part::slot);
    return found == parts_.end() ? nullptr : *found;
  }

  [[nodiscard]] int64_t count_in(Slot slot) const { return std::ranges::count(parts_, slot, &Part::slot); }

  [[nodiscard]] Travel travel() const {
    const Part* carrier = mount_ != nullptr ? mount_ : crewed_;
    return (carrier != nullptr ? carrier : body_)->travel.value_or(Travel::kWalk);
  }

  [[nodiscard]] std::optional<Text> misfit_for_travel() const {
    const Text body = naming_(body_->name);
    if (const Part* ridden = mount_ != nullptr ? mount_ : crewed_; ridden != nullptr && body_->travel == Travel::kSail)
      return say("{0} is a ship, and cannot ride or crew {1}", body, naming_(ridden->name));
    for (const Part* part : parts_) {
      if (part == body_ || part == mount_ || part == crewed_ || part->travel.value_or(travel()) == travel()) continue;
      const Text gear = naming_(part->name);
      if (part->travel == Travel::kSail) return say("only what sails can use {0}, and {1} does not", gear, body);
      if (part->travel == Travel::kFly) return say("only what flies can use {0}, and {1} does not", gear, body);
      return say("only what goes on land can use {0}, and {1} does not", gear, body);
    }
    return std::nullopt;
  }

  // Weapons are used one at a time; shields are held throughout.
  [[nodiscard]] int64_t hands_needed() const {
    int64_t shields = 0;
    int64_t weapon = 0;
    for (const Part* part : parts_) {
      if (part->slot == Slot::kShield) shields += part->hands;
      if (part->slot == Slot::kWeapon || part == crewed_) weapon = std::max<int64_t>(weapon, part->hands);
    }
    return shields + weapon;
  }

  [[nodiscard]] int64_t load() const {
    int64_t total = 0;
    for (const Part* part : parts_) total += part == body_ || part == mount_ || part == crewed_ ? 0 : part->weight;
    return total;
  }

  [[nodiscard]] std::optional<Text> clashing_weapons() const {
    for (const Stat lethality : {Stat::kMeleeLethality, Stat::kThrowLethality, Stat::kShootLethality}) {
      const Part* holder = nullptr;
      for (const Part* part : parts_) {
        if (part->stats[lethality] == 0) continue;
        if (holder != nullptr)
          return say("{0} and {1} are weapons of one kind; keep one", naming_(holder->name), naming_(part->name));
        holder = part;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] uint32_t speed() const {
    const Part* carrier = mount_ != nullptr ? mount_ : crewed_;
    const uint32_t unladen = (carrier != nullptr ? carrier : body_)->stats[Stat::kSpeed];
    const bool heavy = 4 * load() > 3 * int64_t{body_->capacity};
    return heavy && unladen > 1 ? unladen - 1 : unladen;
  }

  // The part that says most about the design.
  [[nodiscard]] const Part& emblem() const {
    for (const Part* part : {mount_, crewed_, body_->machine ? body_ : first_in(Slot::kWeapon)}) {
      if (part != nullptr) return *part;
    }
    return *body_;
  }

  Naming naming_;
  std::vector<const Part*> parts_;
  const Part* body_ = nullptr;
  const Part* mount_ = nullptr;
  const Part* crewed_ = nullptr;
};

}  // namespace

std::expected<Assembly, Text> assemble(const Table<Part>& table, std::span<const uint16_t> parts, Naming naming) {
  const Workbench bench(table, parts, naming);
  if (std::optional<Text> flaw = bench.flaw()) return std::unexpected(std::move(*flaw));
  return bench.assembly();
}

}  // namespace sandtable
