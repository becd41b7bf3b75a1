#pragma once

#include <sys/mman.h>

#include <cstdlib>
#include <new>
#include <vector>

namespace ramka {

// Asks for huge pages. In a table that is read at random, translating addresses costs more than the reads.
template <typename Value>
struct HugePageAllocator {
  using value_type = Value;  // NOLINT(readability-identifier-naming): the standard's name
  static constexpr size_t page = 2U << 20U;

  HugePageAllocator() = default;
  template <typename Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}
  bool operator==(const HugePageAllocator&) const = default;

  static size_t mapped_size(size_t count) {
    return count * sizeof(Value) < page / 4 ? 0 : (count * sizeof(Value) + page - 1) / page * page;
  }

  Value* allocate(size_t count) {
    const size_t size = mapped_size(count);
    if (size == 0) return std::allocator<Value>().allocate(count);
    auto* mapped = static_cast<char*>(
        mmap(nullptr, size + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (mapped == MAP_FAILED) throw std::bad_alloc();
    const size_t lead = (page - reinterpret_cast<uintptr_t>(mapped) % page) % page;
    if (lead > 0) munmap(mapped, lead);
    munmap(mapped + lead + size, page - lead);
    madvise(mapped + lead, size, MADV_HUGEPAGE);
    return reinterpret_cast<Value*>(mapped + lead);
  }

  void deallocate(Value* values, size_t count) {
    mapped_size(count) == 0 ? std::allocator<Value>().deallocate(values, count)
                            : void(munmap(values, mapped_size(count)));
  }
};

template <typename Value>
using HugeVector = std::vector<Value, HugePageAllocator<Value>>;

}  // namespace ramka
