#include <iostream>

#include "layer.h"

namespace {

// This file is linked first, so this runs before any global constructor of the libraries.
const std::vector<float> kBeforeMain = Layer({1, 3});

}  // namespace

int main() {
  for (const float value : kBeforeMain) std::cout << value << ' ';
  for (const float value : Layer({2, 4})) std::cout << value << ' ';
}
