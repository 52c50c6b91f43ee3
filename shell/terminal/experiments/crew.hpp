#pragma once

#include <functional>
#include <optional>

#include "core/public/answers.hpp"

namespace sandtable::terminal {

struct Onlooker {
  std::function<std::string()> preview;  // the results so far, in whole lines
  std::function<void()> interrupted;
};

// Works until the schedule is done, on `jobs` threads or one for each core. A terminal shows the progress and the
// preview meanwhile. On Ctrl-C it calls `interrupted` and ends the program, without waiting for battles under way.
void work_through(const experiments::Study& study, experiments::Schedule& schedule, std::optional<uint32_t> jobs,
                  const Onlooker& onlooker);

}  // namespace sandtable::terminal
