#pragma once

#include <emscripten/val.h>

#include <string>
#include <vector>

#include "core/public/answers.hpp"
#include "core/public/session.hpp"

// What the page asks of the odds' worker, and what it gets back.
namespace sandtable::web {

struct OddsRequest {
  enum class Kind : uint8_t {
    kGlance,  // a first answer for the moment shown
    kStudy,   // a better one, where that was sampled
    kPoint,   // of the timeline
    kClaims,  // the EXPECT ODDS lines
  };

  Kind kind = Kind::kGlance;
  std::string text;
  Moment moment;
};

struct OddsAnswer {
  struct Remark {
    uint32_t line = 0;
    std::string words;
  };

  odds::Odds odds;    // as much of it as the page shows
  uint32_t line = 0;  // the last that was played before the moment
  std::vector<Remark> remarks;
};

emscripten::val as_message(const OddsRequest& request);
OddsAnswer answer_in(const emscripten::val& message);

}  // namespace sandtable::web
