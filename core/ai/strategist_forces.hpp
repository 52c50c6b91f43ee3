#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/ai/plan.hpp"

namespace sandtable {

// An ability or a squad's weapon, as far as a sketch knows it.
struct Arm {
  Ring ring;
  float price = 0;  // in mana or ammo
  AbilityIndex ability = 0;
  bool aids = false;    // it is for friends
  bool engaged = true;  // it works with an enemy adjacent
  bool attack = false;  // it draws answers, and can be one
  bool melee = false;   //
  bool rests = false;   // it has a cooldown
};

// What a unit is like, apart from where it stands and what it has left.
struct Profile {
  static constexpr size_t kMostArms = 6;

  std::array<Arm, kMostArms> arms;
  size_t arm_count = 0;
  int pace = 0;
  int reach = 0;  // of its counterattack
  float most_hp = 0;
  float free_power = 0;     // the harm that it does in a turn for nothing
  float paid_power = 0;     // and how much more at most,
  float power_of_mana = 0;  // at so much for each point of mana or ammo
  float toughness = 1;
  float promise = 1;  // what it could make of itself with one action, squared

  [[nodiscard]] float weight(float mana) const {
    return std::sqrt(toughness * promise * (free_power + std::min(paid_power, power_of_mana * mana)));
  }
};

// What one unit can expect to do to another.
struct Matchup {
  std::array<float, 9> harm{};  // with each arm, or for one member with each weapon on each side; healing is negative
  float counter = 0;            // as a counterattack by percentage
  float leech = 0;              // the share of an attack's harm that it regains
};

// A unit in a sketch.
struct Piece {
  Cell cell;
  float hp = 0;
  float mana = 0;
  float weight = 0;
  float bulk = 0;  // what its HP count for; its value is this times its weight
  int16_t pace = 0;
  int16_t range = 0;  // at which it can do harm
  uint8_t unit = 0;
  uint8_t profile = 0;
  uint8_t resting = 0;  // a bit for each arm
  uint8_t asleep = 0;   // for so many turns
  Direction facing = Direction::kE;
  Travel travel = Travel::kWalk;
};

inline bool lives(const Piece& piece) { return piece.hp > 0; }

// One team and everybody else.
struct Position {
  static constexpr size_t kMostOfASide = 20;

  std::array<std::array<Piece, kMostOfASide>, 2> pieces;
  std::array<size_t, 2> counts{};

  std::span<Piece> side(size_t which) { return {pieces[which].data(), counts[which]}; }
};

// The units of a small battle in numbers, from the rules' own arithmetic. A unit that changes gets a new profile.
class Forces {
 public:
  Forces(const Battle& battle, TeamIndex team);

  // Of a battle that has come of the first. A sketch needs every detail; what the pieces are worth does not.
  void read(const Battle& battle, Position& position, bool in_detail = true);

  [[nodiscard]] const Profile& profile(const Piece& piece) const { return known_[piece.profile].profile; }
  [[nodiscard]] const Matchup& matchup(const Piece& actor, const Piece& target) const {
    return matchups_[actor.profile * capacity_ + target.profile];
  }
  // The root makes an individual's last HP the dearest, since it strikes as hard with those as with all.
  [[nodiscard]] float bulk_of(float hp) const { return squads_ ? hp : std::sqrt(hp); }
  void rearm(Piece& piece) const;
  // From now on the piece is worth so much more.
  void prize(const Piece& piece, float value);

 private:
  struct Known {
    Profile profile;
    UnitIndex unit = kNobody;
    uint64_t lasting = 0;  // a digest of what it is for good
    uint64_t passing = 0;  // and of its statuses that will wear off
    uint64_t met = 0;      // a bit for each profile that it has a matchup with
    float drift = 0;       // the HP that its next turns will give or take
    bool weighed = false;
    bool foreseen = false;
  };

  std::optional<uint8_t> profile_of(const Battle& battle, UnitIndex unit, bool in_detail);
  void appraise(const Battle& battle, Position& position, uint64_t present);
  void match(const Battle& battle, const Piece& actor, const Piece& target);
  [[nodiscard]] float harm_of(const Piece& actor, size_t arm, const Piece& target) const;
  [[nodiscard]] float best_harm(const Piece& actor, const Piece& target) const;
  void weigh(const Piece& piece, std::span<const Piece> enemies, std::span<const Piece> friends);

  void foresee(const Battle& battle, const Piece& piece);

  TeamIndex team_;
  bool foreseeing_ = false;
  bool squads_;
  size_t capacity_;
  std::vector<Known> known_;
  std::vector<Matchup> matchups_;
  std::vector<uint8_t> firsts_;  // the profile that each unit started with
};

}  // namespace sandtable
