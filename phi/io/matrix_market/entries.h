#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "phi/backends/cpu/context.h"
#include "phi/io/matrix_market/header.h"
#include "phi/io/text_reader.h"

namespace phi::io::mtx {

/// The entries of a run of lines. With a symmetry, each is followed by its mirror image, except on
/// the diagonal of a coordinate file.
template <typename Index>
struct Entries {
  int64_t count = 0;
  /// How many the file has before these.
  int64_t offset = 0;
  /// Row, column, row, column..., from 0. An array has none.
  Buffer<Index> positions;
  Buffer<std::byte> values;
};

/// Parses the rest of the file, and checks it against the header. `Index` must hold any position.
template <typename Index>
std::vector<Entries<Index>> ReadEntries(const CPUContext& ctx, TextReader& text,
                                        const Header& header);

}  // namespace phi::io::mtx
