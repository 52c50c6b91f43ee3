#pragma once

#include <functional>
#include <optional>

#include "core/experiments/schedule.hpp"

namespace sandtable::terminal {

// Works until the schedule is done, on `jobs` threads or one for each core, with a progress bar if stderr is a
// terminal. On Ctrl-C it calls `interrupted` and ends the program, without waiting for battles under way.
void work_through(const experiments::Study& study, experiments::Schedule& schedule, std::optional<uint32_t> jobs,
                  const std::function<void()>& interrupted);

}  // namespace sandtable::terminal
