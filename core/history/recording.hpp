#pragma once

#include <optional>
#include <string>

#include "core/history/document.hpp"
#include "core/history/undo_stack.hpp"

namespace sandtable::history {

// How play is written into a text. Each change here reaches the end of the text.

// Drops the commands after the cursor and cuts the one under way, but keeps comments and declarations.
Amendment drop_later_moves(const Document& document, const Cursor& cursor);

// These two are for a cursor at the end of the text.
Amendment append_lines(const Document& document, const Cursor& cursor, std::string lines);
// It grows a WAIT on the last line where it can.
Amendment append_wait(const Document& document, const Cursor& cursor, uint32_t ticks);

// The CONTROL line that has to come first if this command is a move by hand for a team that is not yet human.
std::optional<std::string> handover_line(const Battle& battle, const Statement& statement);

// The set-up, and any declarations that come after it.
std::string text_without_moves(const Document& document);

// Nothing but the words of a command: no comment, and no parameter.
bool is_plain(std::string_view line);

}  // namespace sandtable::history
