#include "core/history/text_draft.hpp"

#include <algorithm>
#include <utility>

#include "core/history/document.hpp"
#include "core/history/merge.hpp"
#include "core/script/formats.hpp"
#include "core/text/decode.hpp"

namespace sandtable {

void TextDraft::type(const Session& session, std::string text) {
  constexpr size_t kMostSteps = 100;
  if (std::exchange(typing_, true)) steps_.pop_back();
  if (steps_.size() == kMostSteps) steps_.erase(steps_.begin());
  steps_.push_back({.text = std::move(text), .base = session.text()});
  undone_.clear();
  ++revision_;
}

void TextDraft::restore(const Session& session, std::string text) {
  typing_ = false;
  type(session, std::move(text));
  typing_ = false;
}

void TextDraft::revert(const Session& session) { restore(session, session.text()); }

void TextDraft::apply(Session& session) {
  // Keys that came to nothing are no step of undo.
  if (std::exchange(typing_, false) && steps_.size() == 1 && !pending()) steps_.clear();
  if (!unchecked(session)) return;
  std::string typed = text(session);
  const std::expected<std::string, Diagnostic> clean = decode(typed);
  Reply reply = clean ? session.rewrite(*clean) : Reply{{clean.error()}};
  hidden_lines_ = 0;
  if (reply.ok()) {
    steps_.clear();
    ++revision_;
    const auto added = std::ranges::count(session.text(), '\n') - std::ranges::count(history::whole_lines(typed), '\n');
    hidden_lines_ = static_cast<uint32_t>(std::max<ptrdiff_t>(added, 0));
    // Left out of the typing, the format would change unseen with the first move that is typed.
    if (const std::string version = version_line(session.script().format);
        session.text() == version + history::whole_lines(*clean)) {
      typed.insert(0, version);
      hidden_lines_ = 0;
      for (Diagnostic& each : reply.diagnostics) each.line += each.line == 0 ? 0 : 1;
    }
  }
  diagnostics_ = std::move(reply.diagnostics);
  // What the session tidies must not change under the caret.
  shown_ = std::move(typed);
  shown_for_ = checked_ = stamp(session);
}

void TextDraft::clear() {
  const uint64_t next = revision_ + 1;
  *this = {};
  revision_ = next;
}

bool TextDraft::can_undo(const Session& session) const {
  return !steps_.empty() && steps_.back().base == session.text();
}

bool TextDraft::can_redo(const Session& session) const {
  return !undone_.empty() && undone_.back().base == session.text();
}

void TextDraft::pass_step(std::vector<Step>& from, std::vector<Step>& to) {
  to.push_back(std::move(from.back()));
  from.pop_back();
  typing_ = false;
  ++revision_;
}

bool TextDraft::undo(const Session& session) {
  if (!can_undo(session)) return false;
  pass_step(steps_, undone_);
  return true;
}

bool TextDraft::redo(const Session& session) {
  if (!can_redo(session)) return false;
  pass_step(undone_, steps_);
  return true;
}

const std::string& TextDraft::text(const Session& session) const {
  if (shown_for_ == stamp(session)) return shown_;
  if (!pending()) return session.text();
  const Step& last = steps_.back();
  if (last.base == session.text()) return last.text;
  shown_ = history::merged(last.base, last.text, session.text());
  shown_for_ = stamp(session);
  return shown_;
}

bool TextDraft::pending() const { return !steps_.empty() && steps_.back().text != steps_.back().base; }

bool TextDraft::unchecked(const Session& session) const { return checked_ != stamp(session) && pending(); }

std::vector<Diagnostic> TextDraft::diagnostics(const Session& session) const {
  return checked_ == stamp(session) ? diagnostics_ : std::vector<Diagnostic>{};
}

uint32_t TextDraft::hidden_lines(const Session& session) const {
  return checked_ == stamp(session) ? hidden_lines_ : 0;
}

}  // namespace sandtable
