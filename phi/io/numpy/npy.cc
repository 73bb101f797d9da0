#include "phi/io/numpy/npy.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <span>
#include <utility>

#include "phi/io/numpy/npy_header.h"

namespace phi::io::numpy {
namespace {

static_assert(std::endian::native == std::endian::little);

// A `descr` such as "<f4", taken apart.
struct TypeCode {
  explicit TypeCode(std::string_view descr) : big_endian(descr.starts_with('>')) {
    if (descr.find_first_of("<>|=") == 0) descr.remove_prefix(1);
    if (descr.empty()) return;
    kind = descr.front();
    const char* end = descr.data() + descr.size();
    if (std::from_chars(descr.data() + 1, end, size).ptr != end) size = 0;
  }

  bool big_endian;
  char kind = '\0';
  uint16_t size = 0;  // In bytes, but for Unicode in characters.
};

using enum DataType;

constexpr std::array kSharedTypes = {BOOL,    UINT8,   INT8,    INT16,     INT32,     INT64,
                                     FLOAT16, FLOAT32, FLOAT64, COMPLEX64, COMPLEX128};

char KindLetter(DataType dtype) {
  constexpr std::array kLetters = {'b', 'i', 'f', 'c'};
  return dtype == UINT8 ? 'u' : kLetters.at(static_cast<size_t>(KindOf(dtype)));
}

std::string NameOfMissingType(const TypeCode& code) {
  // clang-format off
  switch (code.kind) {
    case 'u': return Concat("uint", 8 * code.size);
    case 'f': return "longdouble";
    case 'c': return "clongdouble";
    case 'S': return "bytes";
    case 'U': return "str";
    case 'V': return "void";
    case 'M': return "datetime64";
    case 'm': return "timedelta64";
    default:  return "unknown";
  }
  // clang-format on
}

DataType DataTypeOf(std::string_view descr) {
  const TypeCode code(descr);
  for (const DataType dtype : kSharedTypes) {
    if (KindLetter(dtype) == code.kind && SizeOf(dtype) == code.size) return dtype;
  }
  if (code.kind == 'O') Fail("it holds an object array, and phi never loads pickles");
  Fail("the dtype is ", Quoted(descr), " (", NameOfMissingType(code),
       "), which phi lacks; convert it with NumPy's astype");
}

// Asking for a byte past the end also makes a compressed source compare its checksum.
Bytes ReadElements(ByteSource& source, const NpyHeader& header, int64_t element_bytes) {
  const int64_t size = CheckedMultiply(header.shape.numel(), element_bytes);
  Bytes bytes = source.ReadUpTo(size);
  const auto claim = [&] {
    return Concat("the ", size, " bytes that the shape ", header.shape, " of ",
                  Quoted(header.descr), " needs");
  };
  if (bytes.size < size) Fail("the data end after ", bytes.size, " of ", claim());
  if (!source.ReadText(1).empty()) Fail("the data go on after ", claim());
  return bytes;
}

template <size_t width>
void ReverseEach(std::span<std::byte> bytes) {
  for (auto at = bytes.begin(); at != bytes.end(); at += width) std::reverse(at, at + width);
}

void ToNativeForm(std::span<std::byte> bytes, DataType dtype, bool big_endian) {
  if (dtype == BOOL) {
    // NumPy takes any byte but 0 as true, while in C++ only 0 and 1 are bools at all.
    for (std::byte& byte : bytes) byte = std::min(byte, std::byte{1});
  }
  if (!big_endian) return;
  const int64_t width = SizeOf(dtype) / (KindOf(dtype) == NumberKind::kComplex ? 2 : 1);
  if (width == 2) ReverseEach<2>(bytes);
  if (width == 4) ReverseEach<4>(bytes);
  if (width == 8) ReverseEach<8>(bytes);
}

Shape FortranStrides(Shape shape) {
  std::ranges::reverse(shape);
  Shape strides = ContiguousStrides(shape);
  std::ranges::reverse(strides);
  return strides;
}

}  // namespace

Tensor ReadNpy(ByteSource& source) {
  const NpyHeader header = ReadNpyHeader(source);
  const DataType dtype = DataTypeOf(header.descr);
  Bytes bytes = ReadElements(source, header, SizeOf(dtype));
  ToNativeForm({bytes.storage->data(), static_cast<size_t>(bytes.size)}, dtype,
               TypeCode(header.descr).big_endian);
  DenseTensor array(header.shape, dtype);
  array.SetView(
      std::move(bytes.storage),
      header.fortran_order ? FortranStrides(header.shape) : ContiguousStrides(header.shape), 0);
  return Tensor(std::move(array)).contiguous();
}

std::string ReadNpyString(ByteSource& source) {
  const NpyHeader header = ReadNpyHeader(source);
  const TypeCode code(header.descr);
  if ((code.kind != 'S' && code.kind != 'U') || header.shape.numel() != 1) {
    Fail("it has dtype ", Quoted(header.descr), " and shape ", header.shape,
         "; it must be one string");
  }
  const int64_t letter_bytes = code.kind == 'U' ? 4 : 1;
  std::string text(ReadElements(source, header, code.size * letter_bytes).view());
  std::erase(text, '\0');  // The padding, and the high bytes of UTF-32 in either order.
  return text;
}

void RequireFitsNpy(const Tensor& x) {
  if (x.dtype() == BFLOAT16) Fail("NumPy has no bfloat16; cast to float32, which is exact");
  if (!x.lod().empty()) {
    Fail("an .npy file has no place for a LoD; save its levels apart, and drop it with with_lod");
  }
  if (x.layout() != DataLayout::NCHW) {
    Fail("an .npy file has no place for the layout ", x.layout(),
         "; relabel the tensor as NCHW, the default, with with_layout");
  }
}

std::string NpyHeaderOf(const Tensor& x) {
  const int64_t size = SizeOf(x.dtype());
  return EncodeNpyHeader(Concat(size == 1 ? '|' : '<', KindLetter(x.dtype()), size), x.shape());
}

std::string_view ElementBytes(const Tensor& x) {
  return {reinterpret_cast<const char*>(x.as<DenseTensor>().bytes()),
          static_cast<size_t>(x.numel() * SizeOf(x.dtype()))};
}

std::string EncodeNpyString(std::string_view text) {
  return Concat(EncodeNpyHeader(Concat("|S", text.size()), {}), text);
}

}  // namespace phi::io::numpy
