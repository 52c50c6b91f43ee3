#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/public/battle.hpp"
#include "core/public/text.hpp"
#include "web/app/remarks.hpp"
#include "web/ui/draw.hpp"

namespace sandtable::web {

struct App;

// The battle's events as sentences, with the console's own answers among them.
class LogView {
 public:
  // With a unit, it shows only what that unit did or suffered.
  void draw(App& app, const Rect& area, UnitIndex only);

 private:
  struct Row {
    LogLine line;
    Tick tick = 0;
    std::optional<uint64_t> entry;
    std::vector<Phrase> phrases;
    bool stacked = false;  // the words go under the code
    float height = 0;
    float margin = 0;  // over the words, in a row made high enough for a finger
  };
  struct Source {
    uint64_t revision = 0;
    UnitIndex only = kNobody;
    float width = 0;
    std::string_view language;
    bool hurried = false;
    size_t pages = 1;

    bool operator==(const Source&) const = default;
  };

  void rebuild(App& app);
  [[nodiscard]] float height() const;
  void draw_beginning(App& app);
  void measure(const App& app, Row& row) const;
  void draw_row(App& app, const Row& row, Rect rest);

  uint64_t remarks_seen_ = 0;
  std::vector<Row> rows_;
  std::optional<Source> source_;
  double built_at_ = 0;
  float code_width_ = 0;
  size_t pages_ = 1;       // of lines
  uint64_t earliest_ = 0;  // the first entry that the rows cover
  bool follow_ = true;
};

}  // namespace sandtable::web
