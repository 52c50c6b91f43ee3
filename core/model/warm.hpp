#pragma once

#include <cstdint>

namespace sandtable {

// warm() starts to fetch memory that will be needed shortly. WebAssembly has no such hint, so there it reads a byte and
// has to wait for it, but the waits for a long enough run of addresses overlap.
#ifdef __wasm__
inline constexpr uint32_t kWarmedAtOnce = 32;
inline void warm(const void* address) {
  [[maybe_unused]] const char byte = *static_cast<const volatile char*>(address);
}
#else
inline constexpr uint32_t kWarmedAtOnce = 8;
inline void warm(const void* address) { __builtin_prefetch(address); }
#endif

}  // namespace sandtable
