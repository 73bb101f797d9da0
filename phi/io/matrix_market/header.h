#pragma once

#include <cstdint>

#include "phi/core/data_type.h"
#include "phi/io/text_reader.h"

namespace phi::io::mtx {

enum class Field : uint8_t { kReal, kInteger, kComplex, kPattern };
enum class Symmetry : uint8_t { kGeneral, kSymmetric, kSkew, kHermitian };

/// What the banner and the size line say.
struct Header {
  bool is_vector = false;
  bool is_coordinate = false;
  Field field = Field::kReal;
  Symmetry symmetry = Symmetry::kGeneral;
  /// The one to read the values as.
  DataType dtype = DataType::UNDEFINED;

  int64_t rows = 0;
  int64_t cols = 0;
  /// How many the file claims to list, before any are mirrored.
  int64_t entries = 0;
  int64_t size_line = 0;

  bool is_mirrored() const { return symmetry != Symmetry::kGeneral; }
};

/// Reads up to the first entry. `dtype` is the one asked for, or `UNDEFINED` for the file's.
Header ReadHeader(TextReader& text, DataType dtype);

}  // namespace phi::io::mtx
