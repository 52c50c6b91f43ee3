// A huge battle reads its arrays at random, and with ordinary pages spends much of its time translating addresses. On
// Linux the optimised runner asks for large pages for every large allocation.
#if defined(__linux__) && defined(NDEBUG)

#include <sys/mman.h>

#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

constexpr size_t kLargePage = size_t{2} << 20;

void* allocate(size_t size, size_t alignment) {
  const bool large = size >= kLargePage / 4;  // one fault for a whole page is cheaper than a quarter of its small ones
  if (large && size < kLargePage) size = kLargePage;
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
