#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "phi/backends/cpu/context.h"
#include "phi/core/function_ref.h"
#include "phi/io/matrix_market/header.h"
#include "phi/io/text_reader.h"

namespace phi::io::mtx {

/// The entries of a run of lines. With a symmetry, each is followed by its mirror image, except on
/// the diagonal of a coordinate file.
template <typename Index>
struct Entries {
  int64_t count = 0;
  /// How many the list has before these.
  int64_t offset = 0;
  /// Row, column, row, column..., from 0. An array has none.
  Buffer<Index> positions;
  Buffer<std::byte> values;
};

template <typename Index>
using Offer = FunctionRef<void(std::vector<Entries<Index>>&)>;

/// Parses the rest of the file, and checks it against the header. `Index` must hold any position.
/// After each block of text, `offer` gets the entries that have gathered, and may clear them.
template <typename Index>
std::vector<Entries<Index>> ReadEntries(const CPUContext& ctx, TextReader& text,
                                        const Header& header, Offer<Index> offer);

}  // namespace phi::io::mtx
