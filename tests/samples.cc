#include "tests/samples.h"

#include <cstring>
#include <random>
#include <utility>

#include "phi/api/context.h"
#include "phi/backends/cpu/isa.h"

namespace phi::test {
namespace {

Tensor Empty(const Shape& shape, DataType dtype) {
  return Tensor(Context::current().cpu().Empty(shape, dtype));
}

Tensor Drawn(const Shape& shape, DataType dtype, const std::function<double()>& draw) {
  Numbers values(shape.numel());
  for (Number& value : values) value = {draw(), KindOf(dtype) == NumberKind::kComplex ? draw() : 0};
  return Make(shape, values, dtype);
}

Shape StridesFor(const Shape& shape, Order order) {
  Shape strides = shape;
  int64_t step = order == Order::kGaps ? 3 : order == Order::kReversed ? -1 : 1;
  for (int i = 0; i < shape.size(); ++i) {
    const int axis = order == Order::kColumnMajor ? i : shape.size() - 1 - i;
    strides[axis] = step;
    step *= shape[axis] + (order == Order::kPaddedRows ? 2 : 0);
  }
  return strides;
}

}  // namespace

std::vector<int64_t> OffsetsOf(const Shape& shape, const Shape& strides) {
  std::vector<int64_t> offsets = {0};
  for (int axis = 0; axis < shape.size(); ++axis) {
    const int64_t size = shape[axis];
    const int64_t stride = strides[axis];
    std::vector<int64_t> finer(offsets.size() * size);
    int64_t* next = finer.data();
    for (const int64_t offset : offsets) {
      for (int64_t i = 0; i < size; ++i) *next++ = offset + i * stride;
    }
    offsets = std::move(finer);
  }
  return offsets;
}

std::vector<int64_t> BroadcastPositions(const Shape& from, const Shape& to) {
  const Shape own = StridesFor(from, Order::kRowMajor);
  Shape strides;
  for (int axis = from.size() - to.size(); axis < from.size(); ++axis) {
    strides.push_back(axis < 0 || from[axis] == 1 ? 0 : own[axis]);
  }
  return OffsetsOf(to, strides);
}

Tensor Make(const Shape& shape, const Numbers& values, DataType dtype) {
  if (std::ssize(values) != shape.numel()) Fail(values.size(), " values do not fill ", shape);
  Tensor x = Empty(shape, dtype);
  VisitDataType(dtype, [&]<typename T>(T) {
    T* next = x.data<T>();
    for (const Number& value : values) {
      if constexpr (Complex<T>) {
        *next++ = static_cast<T>(value);
      } else if constexpr (std::integral<T>) {
        *next++ = static_cast<T>(static_cast<int64_t>(value.real()));
      } else {
        *next++ = static_cast<Compute<T>>(value.real());
      }
    }
  });
  return x;
}

Tensor Whole(const Shape& shape, DataType dtype, unsigned seed) {
  std::mt19937 random(seed);
  if (dtype == BOOL) return Drawn(shape, dtype, [&] { return static_cast<double>(random() % 2); });
  return Drawn(shape, dtype, [&] { return static_cast<double>(random() % 9) - 4; });
}

Tensor Noise(const Shape& shape, DataType dtype, unsigned seed) {
  std::mt19937_64 random(seed);
  return Drawn(shape, dtype, [&] { return static_cast<double>(random()) * 0x1p-63 - 1; });
}

Tensor View(const Tensor& x, const Shape& shape, const Shape& strides, int64_t offset) {
  return Tensor(x.as<DenseTensor>().Strided(shape, strides, offset));
}

Tensor Arranged(const Tensor& x, Order order) {
  const Shape strides = StridesFor(x.shape(), order);
  const auto [low, high] = ExtentOf(x.shape(), strides);
  DenseTensor copy = Empty({high - low}, x.dtype()).elements().Strided(x.shape(), strides, -low);
  const std::vector<int64_t> from = OffsetsOf(x.shape(), x.strides());
  const std::vector<int64_t> to = OffsetsOf(x.shape(), strides);
  const int64_t size = SizeOf(x.dtype());
  const std::byte* source = x.elements().bytes();
  std::byte* target = copy.bytes();
  for (size_t i = 0; i < from.size(); ++i) {
    std::memcpy(target + to[i] * size, source + from[i] * size, size);
  }
  return Tensor(std::move(copy));
}

void ForEachIsa(const std::function<void()>& check) {
  const Isa before = get_isa();
  for (const Isa isa : supported_isas()) {
    SCOPED_TRACE(ToString(isa));
    set_isa(isa);
    EXPECT_NO_THROW(check());
  }
  set_isa(before);
}

testing::AssertionResult IgnoresThreadCount(const std::function<Tensor()>& compute) {
  const auto on = [&](int threads) {
    const ContextGuard guard(Context({.thread_pool = make_thread_pool(threads)}));
    return compute();
  };
  const Tensor alone = on(1);
  for (const int threads : {2, 5}) {
    if (auto same = SameBits(on(threads), alone); !same) return same << " on " << threads;
  }
  return testing::AssertionSuccess();
}

}  // namespace phi::test
