#include "core/history/outlook.hpp"

namespace sandtable {

Outlook::View Outlook::from(Moment moment, const odds::Budget& budget) {
  if (cursor_.moment() > moment) {
    cursor_ = history::Cursor(script_);
    line_ = 0;
  }
  for (Work unlimited; !cursor_.reached(script_, {.moment = moment});) {
    line_ = script_.statements[cursor_.upcoming(script_)].line;
    if (cursor_.play(script_, unlimited, nullptr) == history::Cursor::Beat::kRefused) break;
  }
  return {odds::odds_of({.start = cursor_.battle(), .seed = script_.seed}, budget), line_};
}

}  // namespace sandtable
