#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/history/session.hpp"
#include "core/script/draft.hpp"

namespace sandtable {

// Works out a session's text with another set-up, for Session::rewrite(). It changes the words that it must, and keeps
// every comment. For the edits of units the session has to show the set-up.
class SetupEditor {
 public:
  explicit SetupEditor(const Session& session);

  // `keys` are such as "team=red mount=horse".
  UnitId spawn(std::string_view type, Cell cell, std::string_view keys);
  void remove(UnitId id);
  void shift(std::span<const UnitId> ids, Cell offset);
  // A key of SPAWN and SET.
  void set(UnitId id, std::string_view key, std::string_view value);
  // With no goal, the unit loses its order.
  void march(UnitId id, std::optional<Cell> goal);
  // Changes how it travels and where it stands together, since either alone may be refused.
  void embark(UnitId id, Travel travel, Cell cell);

  // Makes this the ground, mostly by ROW lines. Once for each editor.
  void paint(const Ground& wanted);
  // What is painted beyond a smaller map is cut off.
  void resize(Point size);
  // By its place among the catalog's.
  void drop_goal(uint32_t index);
  void rule(Rule which, std::string_view value);
  void control(std::string_view team, Controller who);
  // TITLE or SEED.
  void declare(std::string_view keyword, std::string_view value);
  // Any line, at the end of the set-up.
  void append(std::string line) { draft_.insert_after(last_line_, std::move(line)); }

  [[nodiscard]] std::string text() const { return draft_.text(); }

 private:
  // The lines of the set-up that name a unit.
  struct Mentions {
    uint32_t spawn = 0;
    bool classic = false;
    std::vector<uint32_t> sets;
    std::vector<uint32_t> marches;
    std::vector<uint32_t> others;
  };

  void note(const Statement& statement);
  std::string& edited(uint32_t number) { return draft_.original(number).text; }
  void strike_out(uint32_t number) { draft_.original(number).strike_out(); }
  [[nodiscard]] bool can_rewrite_spawn(UnitId id) const;
  [[nodiscard]] bool can_move_spawn(UnitId id) const;
  [[nodiscard]] std::vector<uint32_t> open_rows(size_t& end) const;
  [[nodiscard]] Ground ground_before(size_t end) const;
  void crop_ground(Cell last);
  // Its comment stays.
  void reword(uint32_t number, const std::string& words);
  void put(std::initializer_list<std::string_view> opening, std::string_view value, uint32_t before, uint32_t after);
  [[nodiscard]] uint32_t last_line_with(std::initializer_list<std::string_view> opening, uint32_t before) const;

  const Session* session_;
  Draft draft_;
  std::map<UnitId, Mentions> mentions_;
  uint32_t line_count_ = 0;
  uint32_t last_line_ = 0;     // of the set-up
  uint32_t last_scatter_ = 0;  // or PATCHES
  uint32_t last_painting_ = 0;
  // The last line that would be refused, or do something else, on other ground. New painting goes after it.
  uint32_t last_bound_to_ground_ = 0;
  bool cells_change_ = false;  // some unit is moved or removed within the set-up
  UnitId highest_id_ = 0;
};

}  // namespace sandtable
