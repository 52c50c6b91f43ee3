#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/bearing.hpp"
#include "core/model/id_map.hpp"
#include "core/model/seldom.hpp"
#include "core/model/warm.hpp"

namespace sandtable {

enum class Controller : uint8_t { kHuman, kPassive, kHold, kGreedy, kTactician, kStrategist };
inline constexpr std::array<std::string_view, 6> kControllerNames{"human",  "passive",   "hold",
                                                                  "greedy", "tactician", "strategist"};
constexpr std::string_view name_of(Controller who) { return kControllerNames[std::to_underlying(who)]; }
constexpr bool looks_ahead(Controller who) { return who >= Controller::kTactician; }

// Every team that has ever had a unit. A million lone fighters are a million teams, so a numbered team keeps no string.
class Teams {
 public:
  [[nodiscard]] TeamIndex size() const { return static_cast<TeamIndex>(teams_.size()); }
  [[nodiscard]] uint32_t standing() const { return standing_; }
  [[nodiscard]] uint32_t living(TeamIndex team) const { return living_[team]; }
  [[nodiscard]] Controller controller(TeamIndex team) const { return teams_[team].controller; }
  [[nodiscard]] std::string name(TeamIndex team) const;
  [[nodiscard]] TeamIndex find(std::string_view name) const;

  // These two make the team if it is new.
  TeamIndex named(std::string_view name);
  TeamIndex numbered(uint32_t number);

  // The team need not exist yet.
  void set_controller(std::string_view name, Controller who);

  // Battle::bearing() keeps these up to date.
  [[nodiscard]] Bearing bearing(TeamIndex team) const { return teams_[team].bearing; }
  void set_bearing(TeamIndex team, Bearing bearing) const { teams_[team].bearing = bearing; }

  void join(TeamIndex team) { standing_ += living_[team]++ == 0 ? 1 : 0; }
  void leave(TeamIndex team) { standing_ -= --living_[team] == 0 ? 1 : 0; }

  void warm_count(TeamIndex team) const { warm(&living_[team]); }

  void gain_strength(TeamIndex team, int64_t amount) {
    above_low_.resize(size());
    above_low_[team] += amount;
  }

  // Whether the loss takes the team's total HP or count to a new low.
  bool lose_strength(TeamIndex team, int64_t amount) {
    if (team >= above_low_.size()) return amount > 0;
    const int64_t above_low = above_low_[team] - amount;
    above_low_[team] = above_low < 0 ? 0 : above_low;
    return above_low < 0;
  }

  [[nodiscard]] bool ever_recovered() const { return !above_low_.empty(); }
  [[nodiscard]] int64_t above_low(TeamIndex team) const { return team < above_low_.size() ? above_low_[team] : 0; }

  void reserve(size_t count);

  // All that can tell two battles of one script apart. A new field stops the build here until it has its place.
  template <typename Visit>
  void for_each_number(Visit visit) const {
    // The rest follow from these, and from the lines that have been played.
    const auto& [teams, living, above_lows, directory, standing] = *this;
    visit(size());
    visit(ever_recovered());
    for (TeamIndex team = 0; team < size(); ++team) {
      const auto& [name, has_number, controller, bearing] = teams[team];
      visit(above_low(team));
      visit(name);
      visit(has_number);
      visit(controller);
      visit(bearing.on_map({1, 2}));
    }
    for (const std::string& name : directory->names) {
      visit(static_cast<uint32_t>(name.size()));
      for (const char letter : name) visit(letter);
    }
  }

 private:
  struct Team {
    uint32_t name = 0;  // the number, or a place among the names
    bool has_number = false;
    Controller controller = Controller::kGreedy;
    mutable Bearing bearing;
  };

  // It changes only in the set-up, so copies share it.
  struct Directory {
    std::vector<std::string> names;
    IdMap by_number;
    std::map<std::string, TeamIndex, std::less<>> by_name;
    std::map<std::string, Controller, std::less<>> promised;
  };

  TeamIndex add(Team team);
  Directory& own_directory();

  std::vector<Team> teams_;
  std::vector<uint32_t> living_;   // apart, since each death reads it
  SeldomList<int64_t> above_low_;  // how far each has recovered from its lowest strength; it may end early
  std::shared_ptr<Directory> directory_ = std::make_shared<Directory>();
  uint32_t standing_ = 0;
};

}  // namespace sandtable
