// How SetupEditor writes terrain.

#include <fmt/format.h>

#include <algorithm>

#include "core/catalog/terrains.hpp"
#include "core/history/setup_editor.hpp"
#include "core/script/apply.hpp"
#include "core/syntax/lexer.hpp"
#include "core/syntax/rewording.hpp"

namespace sandtable {
namespace {

// A map of up to so many cells is always written in rows, and so can be read in its text.
constexpr int kCellsAlwaysInRows = 64 * 64;
constexpr size_t kLengthOfAPaintLine = 30;

std::string corners(Region region) {
  return fmt::format("{} {} {} {}", region.first.x, region.first.y, region.last.x, region.last.y);
}

std::string row_line(const Board& board, int y, std::string_view letters) {
  return fmt::format("ROW {:>{}} {}", y, std::to_string(board.height() - 1).size(), letters);
}

// The letters of a row, as far as it differs from what lies under it and its terrains have any.
std::string letters_of(const Battle& battle, const Ground& under, const Ground& wanted, int y) {
  std::string letters;
  size_t needed = 0;
  for (Cell cell = cell_at(0, y); battle.board.contains(cell); ++cell.x) {
    const TerrainIndex terrain = wanted.at(cell);
    const char letter = terrain == kBare ? kBareLetter : battle.catalog->terrains[terrain].letter;
    if (letter == 0) break;
    letters += letter;
    if (terrain != under.at(cell)) needed = letters.size();
  }
  letters.resize(needed);
  return letters;
}

// Rectangles that turn one ground into another, but for the first `written[y]` cells of each row. It stops at `most`.
std::vector<command::Paint> rectangles(const Board& board, const Ground& from, const Ground& to,
                                       std::span<const std::string> written, size_t most) {
  std::vector<command::Paint> found;
  std::vector<size_t> above(static_cast<size_t>(board.width()), SIZE_MAX);  // the latest to start in each column
  for (int y = 0; y < board.height() && found.size() < most; ++y) {
    const int start = written.empty() ? 0 : static_cast<int>(written[static_cast<size_t>(y)].size());
    for (Cell cell = cell_at(start, y); board.contains(cell); ++cell.x) {
      const TerrainIndex terrain = to.at(cell);
      if (from.at(cell) == terrain) continue;
      Region run{cell, cell};
      for (Cell next = cell; board.contains(next) && to.at(next) == terrain; ++next.x) {
        if (from.at(next) != terrain) run.last = next;
      }
      cell = run.last;
      size_t& last = above[static_cast<size_t>(run.first.x)];
      if (last < found.size() && found[last].terrain == terrain && found[last].region.last == cell - cell_at(0, 1)) {
        found[last].region.last = cell;
      } else {
        last = found.size();
        found.push_back({run, terrain});
      }
    }
  }
  return found;
}

}  // namespace

// The ROW lines that come just before the place for new painting, which may be changed freely.
std::vector<uint32_t> SetupEditor::open_rows(size_t& end) const {
  const std::vector<Statement>& statements = session_->script().statements;
  std::vector<uint32_t> lines(static_cast<size_t>(session_->battle().board.height()));
  for (end = static_cast<size_t>(std::ranges::upper_bound(statements, last_bound_to_ground_, {}, &Statement::line) -
                                 statements.begin());
       end > 0; --end) {
    const Statement& statement = statements[end - 1];
    const auto* row = std::get_if<command::Row>(&statement.command);
    if (row == nullptr || statement.expect_refusal || session_->line(statement.line).contains('$')) break;
    if (lines[static_cast<size_t>(row->y)] != 0) break;
    lines[static_cast<size_t>(row->y)] = statement.line;
  }
  return lines;
}

Ground SetupEditor::ground_before(size_t end) const {
  const std::span statements = std::span(session_->script().statements).first(end);
  const auto paints = [](const Statement& statement) {
    return is<command::Paint, command::Row, command::Patches>(statement.command);
  };
  if (std::ranges::none_of(statements, paints)) return {};
  Battle battle = session_->script().start();
  for (const Statement& statement : statements) {
    if (!is_expectation(statement)) sandtable::apply(battle, statement.command);
  }
  return battle.ground;
}

void SetupEditor::paint(const Ground& wanted) {
  const Battle& battle = session_->battle();
  const Board& board = battle.board;
  if (wanted.fingerprint() == battle.ground.fingerprint()) return;
  const auto add = [&](std::span<const command::Paint> paints) {
    std::string lines;
    for (const command::Paint& each : paints)
      lines += fmt::format("PAINT {} {}\n", battle.catalog->terrains[each.terrain].name, corners(each.region));
    if (!lines.empty()) draft_.insert_after(last_bound_to_ground_, lines.substr(0, lines.size() - 1));
  };
  if (board.width() * board.height() > kCellsAlwaysInRows) {
    const size_t most = static_cast<size_t>(board.width() * board.height()) / 4 / kLengthOfAPaintLine;
    const std::vector<command::Paint> paints = rectangles(board, battle.ground, wanted, {}, most);
    if (paints.size() < most) {
      add(paints);
      return;
    }
  }

  size_t first = 0;
  const std::vector<uint32_t> lines = open_rows(first);
  const Ground under = ground_before(first);
  std::vector<std::string> rows;
  // A new row goes after the one above it, or else before them all.
  uint32_t previous = first == 0 ? 0 : session_->script().statements[first - 1].line;
  for (int y = 0; y < board.height(); ++y) {
    const std::string& letters = rows.emplace_back(letters_of(battle, under, wanted, y));
    const uint32_t line = lines[static_cast<size_t>(y)];
    if (line == 0) {
      if (!letters.empty()) draft_.insert_after(previous, row_line(board, y, letters));
      continue;
    }
    previous = line;
    bool same = true;
    Region{cell_at(0, y), cell_at(board.width() - 1, y)}.for_each(
        [&](Cell cell) { same = same && wanted.at(cell) == battle.ground.at(cell); });
    if (same) continue;
    letters.empty() ? strike_out(line) : reword(line, row_line(board, y, letters));
  }
  add(rectangles(board, under, wanted, rows, SIZE_MAX));
}

void SetupEditor::reword(uint32_t number, const std::string& words) {
  edited(number) = words + std::string(remark_of(session_->line(number)));
}

void SetupEditor::crop_ground(Cell last) {
  const Script& script = session_->script();
  const auto crop = [&](uint32_t line, Region region, size_t first_word) {
    if (region.first.x > last.x || region.first.y > last.y) {
      strike_out(line);
      return;
    }
    const Cell corner{std::min(region.last.x, last.x), std::min(region.last.y, last.y)};
    if (corner != region.last) replace_words(edited(line), first_word, first_word + 3, corners({region.first, corner}));
  };
  for (const Statement& statement : script.statements) {
    if (statement.expect_refusal) continue;
    if (const auto* paint = std::get_if<command::Paint>(&statement.command)) crop(statement.line, paint->region, 2);
    if (const auto* patches = std::get_if<command::Patches>(&statement.command); patches != nullptr && patches->region)
      crop(statement.line, *patches->region, 3);
    const auto* row = std::get_if<command::Row>(&statement.command);
    if (row == nullptr) continue;
    if (row->y > last.y) {
      strike_out(statement.line);
    } else if (std::ssize(*row->cells) > last.x + 1) {
      std::string letters;
      for (const TerrainIndex terrain : std::span(*row->cells).first(static_cast<size_t>(last.x) + 1))
        letters += terrain == kBare ? kBareLetter : script.catalog->terrains[terrain].letter;
      reword(statement.line, row_line(session_->battle().board, row->y, letters));
    }
  }
}

}  // namespace sandtable
