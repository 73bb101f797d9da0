#pragma once

#include <cstddef>

/// The bytes that the process, on any thread, has asked of `malloc`, its relatives and `mmap`.
struct HeapUse {
  size_t largest;
  size_t total;
};

/// Since the last call.
HeapUse TakeHeapUse();
