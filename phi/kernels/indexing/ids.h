#pragma once

// What `one_hot` and `shard_index` are on either back end.

#include <cstdint>
#include <string>

#include "phi/core/text.h"
#include "phi/kernels/picks.h"

namespace phi::indexing {

inline Picks ClassesOf(const DenseTensor& x, int64_t num_classes) {
  const auto describe = [](int64_t position, int64_t value, int64_t size) {
    return Concat("element ", position, " of x is ", value, "; a class must be in [0, ", size, ")");
  };
  return {x, {.num_rows = num_classes, .lowest = 0, .padding = -1}, describe, 1, 1};
}

inline Picks ShardedIds(const DenseTensor& input, int64_t index_num) {
  const auto describe = [](int64_t position, int64_t value, int64_t size) {
    return Concat("element ", position, " of input is ", value, "; an id must be in [0, ", size,
                  ")");
  };
  return {input, {.num_rows = index_num, .lowest = 0, .padding = -1}, describe, 1, 1};
}

struct Shard {
  Shard(int64_t index_num, int64_t num_shards, int64_t number, int64_t ignore_value)
      : size(CeilDiv(index_num, num_shards)), first(number * size), stranger(ignore_value) {}

  constexpr int64_t LocalId(int64_t id) const {
    return id >= first && id - first < size ? id - first : stranger;
  }

  int64_t size;
  int64_t first;
  int64_t stranger;
};

}  // namespace phi::indexing
