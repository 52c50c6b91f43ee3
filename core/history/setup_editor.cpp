#include "core/history/setup_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/history/document.hpp"
#include "core/syntax/rewording.hpp"
#include "core/text/unicode.hpp"

namespace sandtable {
namespace {

// A later `defence` would undo the key, so then it goes to the end.
void set_key(std::string& line, std::string_view key, std::string_view value) {
  if (has_key(line, "defence")) drop_key(line, key);
  put_key(line, key, value);
}

bool paints_ground(const Command& any) { return is<command::Paint, command::Row, command::Patches>(any); }

// A SPAWN is not: the ground is never painted against a unit that still stands where and as it was spawned.
bool bound_to_ground(const Command& any) {
  if (const auto* set = std::get_if<command::Set>(&any)) {
    const Settings& settings = *set->settings;
    return settings.x || settings.y || settings.travel || settings.mount || settings.form || settings.type;
  }
  return paints_ground(any) || is<command::CreateMap, command::Scatter, command::Remove>(any);
}

std::string spelled(Point point) { return fmt::format("{} {}", point.x, point.y); }

}  // namespace

SetupEditor::SetupEditor(const Session& session)
    : session_(&session),
      draft_(session.text()),
      line_count_(static_cast<uint32_t>(draft_.lines().size())),
      last_line_(line_count_),
      highest_id_(session.battle().highest_id) {
  const std::vector<Statement>& statements = session.script().statements;
  const size_t length = history::setup_length(session.script());
  for (size_t index = 0; index < statements.size(); ++index) {
    if (index < length && !statements[index].expect_refusal) note(statements[index]);
    const Command& any = statements[index].command;
    if (const auto* spawn = std::get_if<command::Spawn>(&any)) highest_id_ = std::max(highest_id_, spawn->id);
    if (const auto* spawn = std::get_if<command::ClassicSpawn>(&any)) highest_id_ = std::max(highest_id_, spawn->id);
  }
  // Comments just above the first move belong to it.
  if (length < statements.size()) last_line_ = statements[length].line - 1;
  while (length < statements.size() && last_line_ > 1 && first_word(session.line(last_line_)).empty()) --last_line_;
}

void SetupEditor::note(const Statement& statement) {
  const Command& any = statement.command;
  if (paints_ground(any)) last_painting_ = statement.line;
  if (bound_to_ground(any)) last_bound_to_ground_ = statement.line;
  if (const auto* spawn = std::get_if<command::Spawn>(&any)) {
    mentions_[spawn->id].spawn = statement.line;
    mentions_[spawn->id].classic = spawn->classic;
  } else if (const auto* classic = std::get_if<command::ClassicSpawn>(&any)) {
    mentions_[classic->id] = {.spawn = statement.line, .classic = true};
  } else if (const auto* set = std::get_if<command::Set>(&any)) {
    mentions_[set->id].sets.push_back(statement.line);
    cells_change_ = cells_change_ || set->settings->x || set->settings->y;
  } else if (const auto* march = std::get_if<command::March>(&any)) {
    mentions_[march->id].marches.push_back(statement.line);
  } else if (const auto* expect = std::get_if<command::ExpectUnit>(&any)) {
    mentions_[expect->id].others.push_back(statement.line);
  } else if (is<command::Scatter, command::Patches>(any)) {
    last_scatter_ = statement.line;
  } else if (std::holds_alternative<command::Remove>(any)) {
    cells_change_ = true;
  }
}

// A later SCATTER depends on the cells and the ids that are taken.
bool SetupEditor::can_rewrite_spawn(UnitId id) const {
  const auto found = mentions_.find(id);
  return found != mentions_.end() && found->second.spawn > last_scatter_;
}

// Its new cell may be one that only later painting lets it enter.
bool SetupEditor::can_move_spawn(UnitId id) const {
  return can_rewrite_spawn(id) && mentions_.at(id).spawn > last_painting_;
}

UnitId SetupEditor::spawn(std::string_view type, Cell cell, std::string_view keys) {
  ++highest_id_;
  append(fmt::format("SPAWN {} {} {} {}{}{}", type, highest_id_, cell.x, cell.y, keys.empty() ? "" : " ", keys));
  return highest_id_;
}

void SetupEditor::remove(UnitId id) {
  if (!can_rewrite_spawn(id)) {
    append(fmt::format("REMOVE {}", id));
    return;
  }
  const Mentions& mentions = mentions_[id];
  strike_out(mentions.spawn);
  for (const auto* lines : {&mentions.sets, &mentions.marches, &mentions.others}) {
    for (const uint32_t number : *lines) strike_out(number);
  }
}

void SetupEditor::shift(std::span<const UnitId> ids, Cell offset) {
  const Battle& battle = session_->battle();
  const auto cell_of = [&](UnitId id) { return battle.units[battle.find(id)].cell; };
  const auto in_place = [&](UnitId id) {
    const bool keeps_its_travel = last_painting_ == 0 || mentions_[id].sets.empty();
    return can_move_spawn(id) && keeps_its_travel;
  };
  if (!cells_change_ && std::ranges::all_of(ids, in_place)) {
    for (const UnitId id : ids) {
      const size_t x = mentions_[id].classic ? 2 : 3;
      replace_words(edited(mentions_[id].spawn), x, x + 1, spelled(as_point(cell_of(id) + offset)));
    }
    return;
  }
  // One line at a time, so those in front make room for those behind.
  std::vector<UnitId> order(ids.begin(), ids.end());
  std::ranges::stable_sort(order, std::greater(),
                           [&](UnitId id) { return cell_of(id).x * offset.x + cell_of(id).y * offset.y; });
  for (const UnitId id : order) {
    const Cell to = cell_of(id) + offset;
    const std::vector<uint32_t>& sets = mentions_[id].sets;
    if (order.size() == 1 && !sets.empty() && sets.back() == last_line_) {
      set_key(edited(last_line_), "x", std::to_string(to.x));
      set_key(edited(last_line_), "y", std::to_string(to.y));
    } else {
      append(fmt::format("SET {} x={} y={}", id, to.x, to.y));
    }
  }
}

void SetupEditor::set(UnitId id, std::string_view key, std::string_view value) {
  const Mentions& mentions = mentions_[id];
  const bool spawn_takes_keys = mentions.spawn != 0 && !mentions.classic;
  const uint32_t last_mention = mentions.sets.empty() ? mentions.spawn : mentions.sets.back();
  if (key == "mount" && last_mention < last_painting_) {
    append(fmt::format("SET {} {}={}", id, key, value));
    return;
  }
  if (mentions.sets.empty() && spawn_takes_keys) {
    set_key(edited(mentions.spawn), key, value);
    return;
  }

  std::string& line = mentions.sets.empty() ? draft_.insert_after(last_line_, fmt::format("SET {}", id)).text
                                            : edited(mentions.sets.back());
  set_key(line, key, value);
  // In SPAWN the maximum follows by itself, but SET would wound the unit.
  const Battle& battle = session_->battle();
  const UnitStats& stats = battle.units[battle.find(id)].stats;
  for (const Stat pool : {Stat::kHp, Stat::kMana}) {
    if (key == name_of(pool) && stats[pool] == stats[pool + 1]) set_key(line, name_of(pool + 1), value);
  }
}

void SetupEditor::march(UnitId id, std::optional<Cell> goal) {
  const std::vector<uint32_t>& marches = mentions_[id].marches;
  if (!goal) {
    for (const uint32_t number : marches) strike_out(number);
  } else if (marches.empty()) {
    append(fmt::format("MARCH {} {} {}", id, goal->x, goal->y));
  } else {
    replace_words(edited(marches.back()), 2, 3, spelled(as_point(*goal)));
  }
}

void SetupEditor::embark(UnitId id, Travel travel, Cell cell) {
  const Mentions& mentions = mentions_[id];
  if (cells_change_ || !can_move_spawn(id) || mentions.classic || !mentions.sets.empty()) {
    append(fmt::format("SET {} x={} y={} travel={}", id, cell.x, cell.y, name_of(travel)));
    return;
  }
  replace_words(edited(mentions.spawn), 3, 4, spelled(as_point(cell)));
  set_key(edited(mentions.spawn), "travel", name_of(travel));
}

void SetupEditor::resize(Point size) {
  put({"CREATE_MAP"}, spelled(size), last_line_ + 1, last_line_);
  // Under RULE edges inclusive the board is a cell larger than the size that is typed.
  const int last = session_->script().rules.on(Rule::kEdges) ? 0 : -1;
  crop_ground(cell_at(size.x + last, size.y + last));
}

void SetupEditor::drop_goal(uint32_t index) {
  for (const Statement& statement : session_->script().statements) {
    const auto* goal = std::get_if<command::SetGoal>(&statement.command);
    if (goal != nullptr && goal->index == index) strike_out(statement.line);
  }
}

void SetupEditor::rule(Rule which, std::string_view value) {
  const uint32_t map = last_line_with({"CREATE_MAP"}, last_line_ + 1);
  put({"RULE", name_of(which)}, value, last_line_ + 1, map == 0 ? last_line_ : map - 1);
}

void SetupEditor::control(std::string_view team, Controller who) {
  const uint32_t map = last_line_with({"CREATE_MAP"}, last_line_ + 1);
  put({"CONTROL", team}, name_of(who), last_line_ + 1, map == 0 ? last_line_ : map);
}

void SetupEditor::declare(std::string_view keyword, std::string_view value) {
  if (!value.empty()) {
    put({keyword}, as_prose(value), line_count_ + 1, last_line_with({"RULESET"}, last_line_ + 1));
    return;
  }
  if (const uint32_t number = last_line_with({keyword}, line_count_ + 1); number != 0) strike_out(number);
}

// Changes the last line that opens so, or else adds one after line `after`.
void SetupEditor::put(std::initializer_list<std::string_view> opening, std::string_view value, uint32_t before,
                      uint32_t after) {
  if (const uint32_t number = last_line_with(opening, before); number != 0) {
    replace_words(edited(number), opening.size(), std::string::npos, value);
  } else {
    draft_.insert_after(after, fmt::format("{} {}", fmt::join(opening.begin(), opening.end(), " "), value));
  }
}

uint32_t SetupEditor::last_line_with(std::initializer_list<std::string_view> opening, uint32_t before) const {
  for (uint32_t number = before - 1; number > 0; --number) {
    const std::vector<std::string_view> words = words_of(session_->line(number));
    const auto same = [](std::string_view a, std::string_view b) { return folded(a) == folded(b); };
    if (words.size() >= opening.size() && std::equal(opening.begin(), opening.end(), words.begin(), same))
      return number;
  }
  return 0;
}

}  // namespace sandtable
