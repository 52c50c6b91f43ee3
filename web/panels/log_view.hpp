#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "core/model/basics.hpp"
#include "core/text/text.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {

struct App;

struct LogLine {
  enum class Tone : std::uint8_t { kPlain, kHeading, kWarning, kError };

  Tone tone = Tone::kPlain;
  std::string code;
  Text words;
  // The characters of `code` that are at fault.
  size_t fault_start = 0;
  size_t fault_length = 0;
};

// The battle's events as sentences, with the console's own answers among them.
class LogView {
 public:
  void add(const App& app, LogLine line);
  void clear();
  // With a unit, it shows only what that unit did or suffered.
  void draw(App& app, const Rect& area, UnitIndex only);

 private:
  struct Note {
    LogLine line;
    uint64_t before_entry = 0;
  };
  struct Row {
    LogLine line;
    Tick tick = 0;
    std::optional<uint64_t> entry;
    std::vector<Phrase> phrases;
    bool stacked = false;  // the words go under the code
    float height = 0;
  };
  struct Source {
    uint64_t revision = 0;
    UnitIndex only = kNobody;
    float width = 0;
    std::string_view language;
    bool hurried = false;

    bool operator==(const Source&) const = default;
  };

  void rebuild(const App& app);
  void measure(const App& app, Row& row) const;
  void draw_row(App& app, const Row& row, Rect rest);

  std::deque<Note> notes_;
  std::vector<Row> rows_;
  std::optional<Source> source_;
  double built_at_ = 0;
  float code_width_ = 0;
  bool follow_ = true;
};

}  // namespace sandtable::web
