#pragma once

// The start of an .npy file, as the documentation of numpy.lib.format defines it: a magic string, a
// version, a length, and a Python dict that describes the elements.

#include <string>
#include <string_view>

#include "phi/core/shape.h"
#include "phi/io/numpy/byte_source.h"

namespace phi::io::numpy {

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

struct NpyHeader {
  std::string descr;  // "<f4"
  bool fortran_order = false;
  Shape shape;
};

/// Reads up to the first element. Structured dtypes, whose `descr` is no string, are refused.
NpyHeader ReadNpyHeader(ByteSource& source);

/// All the bytes before the first element, in version 1.0 and C order.
std::string EncodeNpyHeader(std::string_view descr, const Shape& shape);

}  // namespace phi::io::numpy
