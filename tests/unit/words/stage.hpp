#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "core/script/apply.hpp"
#include "core/script/script.hpp"

namespace sandtable::words_test {

using Lines = std::vector<std::string>;

// A scenario that has been played, and that takes more lines.
class Stage final : public EventSink {
 public:
  explicit Stage(std::string_view scenario) : EventSink(true), script_(parse(scenario)), battle(script_.start()) {
    for (const Diagnostic& diagnostic : script_.diagnostics) FAIL_CHECK(diagnostic.message.english());
    for (const Statement& statement : script_.statements) perform(statement);
  }

  // What the line gives rise to.
  std::vector<Record> play(std::string_view line) {
    const auto parsed = parse_line(script_, line, 1);
    REQUIRE_MESSAGE(parsed.has_value(), line);
    records_.clear();
    perform(*parsed->statement);
    return records_;
  }

  void on_event(const Battle& played, const Event& event) override { records_.push_back(record_of(played, event)); }

 private:
  void perform(const Statement& statement) {
    if (const Refusal refusal = sandtable::apply(battle, statement.command, this)) FAIL_CHECK(refusal->english());
  }

  Script script_;
  std::vector<Record> records_;

 public:
  Battle battle;
};

inline std::string one_a_line(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

inline const Translation& russian() {
  static const Translation language = Translation::shipped("ru");
  return language;
}

constexpr std::string_view kArmy = "RULESET army\nCREATE_MAP 16 12\n";
constexpr std::string_view kSquads = "RULESET squads\nCREATE_MAP 16 12\n";
constexpr std::string_view kSkirmish = "RULESET skirmish\nCREATE_MAP 16 12\n";

inline Stage stage(std::string_view opening, const Lines& lines = {}) {
  return Stage(std::string(opening) + one_a_line(lines));
}

}  // namespace sandtable::words_test
