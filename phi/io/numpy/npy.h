#pragma once

// Dense tensors and short strings as .npy files.

#include <string>
#include <string_view>

#include "phi/api/tensor.h"
#include "phi/io/numpy/byte_source.h"

namespace phi::io::numpy {

/// Reads all of `source`, and gives a contiguous tensor.
Tensor ReadNpy(ByteSource& source);

/// The same for an array that holds one string, of bytes or of ASCII in Unicode.
std::string ReadNpyString(ByteSource& source);

/// An error if an .npy file would lose something of the dense `x`.
void RequireFitsNpy(const Tensor& x);

/// The two parts of the file for `x`, which is dense, contiguous and on the CPU.
std::string NpyHeaderOf(const Tensor& x);
std::string_view ElementBytes(const Tensor& x);

/// The whole file for one string of bytes.
std::string EncodeNpyString(std::string_view text);

}  // namespace phi::io::numpy
