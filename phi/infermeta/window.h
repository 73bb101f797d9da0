#pragma once

// How convolution and pooling read the lists that describe their window.

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

#include "phi/core/error.h"

namespace phi {

/// A list holds a number for each spatial axis, or one for them all.
template <typename Integer>
int64_t AlongAxis(const std::vector<Integer>& list, int axis) {
  return list[list.size() == 1 ? 0 : axis];
}

/// Demands such a list, with no number below `least`.
template <typename Integer>
void RequireList(const std::vector<Integer>& list, std::string_view name, int axes, int least) {
  if (list.size() != 1 && std::ssize(list) != axes) {
    Fail(name, " is [", Join(list), "] and must have one number, or one for each of the ", axes,
         " spatial axes");
  }
  if (std::ranges::min(list) < least) {
    Fail(name, " is [", Join(list), "] and each must be at least ", least);
  }
}

}  // namespace phi
