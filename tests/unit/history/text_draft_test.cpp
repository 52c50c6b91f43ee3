#include "core/history/text_draft.hpp"

#include "core/history/merge.hpp"
#include "tests/unit/history/fixtures.hpp"

namespace sandtable::history_tests {
namespace {

constexpr std::string_view kDraftHead = "VERSION 1\nRULESET army\nCREATE_MAP 8 8\nCONTROL blue human\n";
constexpr std::string_view kDraftUnits = "SPAWN soldier 1 1 1 team=blue\nSPAWN soldier 2 6 6 team=red\n";

std::string drafted(std::string_view extra_line = {}) {
  return std::string(kDraftHead) + std::string(extra_line) + std::string(kDraftUnits);
}

void type_and_pause(TextDraft& draft, Session& session, std::string text) {
  draft.type(session, std::move(text));
  draft.apply(session);
  session.settle();
}

}  // namespace

TEST_SUITE_BEGIN("history");

TEST_CASE("a merge keeps what both sides wrote and drops what either removed") {
  using history::merged;
  CHECK(merged("a\nb\n", "a\nx\nb\n", "a\nb\nm\n") == "a\nx\nb\nm\n");
  CHECK(merged("a\n", "a\nx", "a\nm\n") == "a\nx\nm\n");
  CHECK(merged("a\nb\nw1\n", "A\nb\nw1\nx\n", "a\nb\nw2\n") == "A\nb\nw2\nx\n");
  CHECK(merged("a\nb\nc\n", "b\nc\n", "a\nb\n") == "b\n");
  CHECK(merged("a\nb\n", "a\nx\n", "a\ny\n") == "a\nx\ny\n");
  CHECK(merged("a\n", "a\nx\n", "a\nx\n") == "a\nx\n");
  CHECK(merged("", "x\n", "") == "x\n");
}

TEST_CASE("a merge with an unchanged side is the other side") {
  const auto text_of = [](unsigned number) {
    std::string text;
    for (; number > 1; number /= 3) text += std::string(number % 3, 'a') + '\n';
    return text;
  };
  for (unsigned i = 1; i < 120; ++i) {
    for (unsigned j = 1; j < 120; ++j) {
      REQUIRE(history::merged(text_of(i), text_of(j), text_of(i)) == text_of(j));
      REQUIRE(history::merged(text_of(i), text_of(i), text_of(j)) == text_of(j));
    }
  }
}

TEST_CASE("a draft with an error takes in the moves played before it is mended") {
  Session session = opened(drafted());
  TextDraft draft;
  type_and_pause(draft, session, drafted("SPAWN rouge 3 0 0\n"));
  CHECK(draft.pending());
  CHECK(draft.diagnostics(session).at(0).line == 5);
  CHECK(session.text() == drafted());

  REQUIRE(session.exec("MOVE 1 1 2").ok());
  CHECK(draft.unchecked(session));
  CHECK_FALSE(draft.can_undo(session));
  std::string text = draft.text(session);
  CHECK(text == drafted("SPAWN rouge 3 0 0\n") + "MOVE 1 1 2\n");

  type_and_pause(draft, session, text.replace(text.find("rouge 3 0 0"), 11, "rogue 3 0 0 team=red"));
  CHECK_FALSE(draft.pending());
  CHECK(session.text() == text);
}

TEST_CASE("a draft is undone a pause at a time, and so is a revert") {
  Session session = opened(drafted());
  TextDraft draft;
  draft.type(session, drafted("S\n"));
  type_and_pause(draft, session, drafted("SP\n"));
  type_and_pause(draft, session, drafted("SPAWN\n"));
  draft.revert(session);
  CHECK_FALSE(draft.pending());
  for (const std::string_view line : {"SPAWN\n", "SP\n", ""}) {
    REQUIRE(draft.undo(session));
    CHECK(draft.text(session) == drafted(line));
  }
  CHECK_FALSE(draft.undo(session));
  REQUIRE(draft.redo(session));
  CHECK(draft.text(session) == drafted("SP\n"));
}

TEST_CASE("a draft that the session takes stands as typed until the session changes") {
  Session session = opened(drafted());
  TextDraft draft;
  type_and_pause(draft, session, "CREATE_MAP 5 5");
  CHECK(draft.text(session) == "CREATE_MAP 5 5");
  CHECK(session.line(draft.hidden_lines(session) + 1) == "CREATE_MAP 5 5");
  REQUIRE(session.undo());
  CHECK(draft.text(session) == drafted());
  CHECK(draft.hidden_lines(session) == 0);
}

TEST_CASE("a text that is typed from nothing states its format, and keeps it when a move follows") {
  Session session;
  TextDraft draft;
  type_and_pause(draft, session, "");
  CHECK(draft.text(session).empty());
  const std::string typed = "RULESET army\nCREATE_MAP 8 8\n" + std::string(kDraftUnits) + "// so far";
  type_and_pause(draft, session, typed);
  CHECK(draft.text(session) == "VERSION 2\n" + typed);
  CHECK(draft.hidden_lines(session) == 0);
  type_and_pause(draft, session, draft.text(session) + "\nMOVE 1 1 2");
  CHECK_FALSE(draft.pending());
  CHECK(session.script().format == Format::kTwo);
}

TEST_SUITE_END();

}  // namespace sandtable::history_tests
