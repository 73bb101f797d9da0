#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>

#include "phi/core/export.h"

namespace phi {

/// What a tensor's axes mean. It is a tag, legal at any rank, and never moves data.
enum class DataLayout : uint8_t { NCHW, NHWC, NCDHW, NDHWC };

/// How a tensor's elements are stored.
enum class Format : uint8_t { DENSE, COO, CSR };

/// The layout of a result computed from both. NCHW, the default, yields to any other tag; two
/// different other tags are an error.
PHI_API DataLayout CommonLayout(DataLayout a, DataLayout b);

/// "NHWC"
PHI_API std::string_view ToString(DataLayout layout);
/// "dense", "coo" or "csr"
PHI_API std::string_view ToString(Format format);

PHI_API std::ostream& operator<<(std::ostream& stream, DataLayout layout);
PHI_API std::ostream& operator<<(std::ostream& stream, Format format);

}  // namespace phi
