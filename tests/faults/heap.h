#pragma once

// A program that links heap.cc has an `operator new` that counts, and can be made to fail.

#include <atomic>
#include <cstdint>

namespace phi::test::heap {

extern std::atomic<int64_t> live_bytes;

/// How many allocations succeed before one fails, once. It is negative when none will.
extern std::atomic<int64_t> until_failure;

}  // namespace phi::test::heap
