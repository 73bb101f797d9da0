#pragma once

#include <vector>

/// a (x * x + 2 x), where a is the sparse matrix [[0, 2], [1, 0]].
std::vector<float> Layer(const std::vector<float>& values);
