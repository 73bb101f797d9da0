#pragma once

#include <cstdint>

namespace phi::window {

/// An element of an old axis, and how much of it goes into an element of a new one.
struct Term {
  int64_t source;
  double weight;
};

}  // namespace phi::window
