#pragma once

#include <vector>

#include "core/history/journal.hpp"
#include "web/panels/exchange_card.hpp"

namespace sandtable::web {

struct App;

// A past blow, with its breakdown and a link to it.
class BlowCard {
 public:
  // Travels to an entry of the journal, and explains it if it landed on somebody.
  void visit(App& app, uint64_t number);
  void close() { steps_.clear(); }
  [[nodiscard]] bool is_open() const { return !steps_.empty(); }
  void draw(App& app, const Camera& camera);

 private:
  std::vector<Preview::Step> steps_;  // its factors, then the blow
};

}  // namespace sandtable::web
