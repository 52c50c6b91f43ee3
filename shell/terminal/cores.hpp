#pragma once

#include <sched.h>

#include <algorithm>
#include <cstdint>
#include <thread>

namespace sandtable::terminal {

#ifdef __EMSCRIPTEN__
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

// A scheduler such as Slurm may allow a process only some of the machine's cores.
inline uint32_t cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<uint32_t>(CPU_COUNT(&allowed));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace sandtable::terminal
