#pragma once

#include <filesystem>

#include "phi/api/tensor.h"

namespace phi::io {

Tensor read_matrix_market(const std::filesystem::path& path, DataType dtype = DataType::UNDEFINED);

void write_matrix_market(const std::filesystem::path& path, const Tensor& matrix);

}  // namespace phi::io
