// A huge battle reads its arrays at random, and with ordinary pages spends much of its time translating addresses. On
// Linux the optimised runner asks for large pages for every large allocation.
#if defined(__linux__) && defined(NDEBUG)

#include <sys/mman.h>

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

constexpr size_t kLargePage = size_t{2} << 20;

// One fault for a whole page is cheaper than half of its small ones. Rounding up wastes memory, so it is rationed.
bool worth_rounding_up(size_t size) {
  constexpr size_t kMostRoundedUp = 16;
  static std::atomic<size_t> rounded_up;
  return size >= kLargePage / 2 && size < kLargePage && rounded_up++ < kMostRoundedUp;
}

void* allocate(size_t size, size_t alignment) {
  if (worth_rounding_up(size)) size = kLargePage;
  const bool large = size >= kLargePage;
  void* memory = nullptr;
  if (!large && alignment <= alignof(std::max_align_t)) {
    memory = std::malloc(size == 0 ? 1 : size);
  } else if (posix_memalign(&memory, large ? kLargePage : alignment, size) != 0) {
    memory = nullptr;
  }
  if (memory == nullptr) throw std::bad_alloc();
  if (large) madvise(memory, size / kLargePage * kLargePage, MADV_HUGEPAGE);
  return memory;
}

}  // namespace

// The standard operator delete calls free(), which suits both.
// NOLINTBEGIN(*-new-delete-overloads)
void* operator new(size_t size) { return allocate(size, 1); }
void* operator new(size_t size, std::align_val_t alignment) { return allocate(size, static_cast<size_t>(alignment)); }
// NOLINTEND(*-new-delete-overloads)

#endif
