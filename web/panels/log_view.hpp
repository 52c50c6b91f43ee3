#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/basics.hpp"
#include "core/text/text.hpp"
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
  };
  struct Source {
    uint64_t revision = 0;
    UnitIndex only = kNobody;
    float width = 0;
    std::string_view language;
    bool hurried = false;

    bool operator==(const Source&) const = default;
  };

  void rebuild(App& app);
  void measure(const App& app, Row& row) const;
  void draw_row(App& app, const Row& row, Rect rest);

  uint64_t remarks_seen_ = 0;
  std::vector<Row> rows_;
  std::optional<Source> source_;
  double built_at_ = 0;
  float code_width_ = 0;
  bool follow_ = true;
};

}  // namespace sandtable::web
