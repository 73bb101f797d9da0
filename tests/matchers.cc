#include "tests/matchers.h"

#include <cmath>
#include <cstring>

#include "tests/samples.h"

namespace phi::test {
namespace {

bool Same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

testing::AssertionResult IsLike(const Tensor& x, const Shape& shape, DataType dtype) {
  if (x.shape() == shape && x.dtype() == dtype) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "it is " << x.dtype() << ' ' << x.shape() << ", not " << dtype << ' ' << shape;
}

}  // namespace

Numbers NumbersOf(const Tensor& x) {
  Numbers numbers;
  VisitDataType(x.dtype(), [&]<typename T>(T) {
    const T* first = x.data<T>();
    for (const int64_t offset : OffsetsOf(x.shape(), x.strides())) {
      if constexpr (Complex<T>) {
        numbers.emplace_back(first[offset]);
      } else {
        numbers.emplace_back(static_cast<double>(first[offset]));
      }
    }
  });
  return numbers;
}

testing::AssertionResult Holds(const Tensor& x, const Shape& shape, const Numbers& expected,
                               DataType dtype) {
  if (auto like = IsLike(x, shape, dtype); !like) return like;
  const Numbers found = NumbersOf(x);
  if (found.size() != expected.size()) {
    return testing::AssertionFailure() << found.size() << " elements, not " << expected.size();
  }
  for (size_t i = 0; i < found.size(); ++i) {
    if (Same(found[i].real(), expected[i].real()) && Same(found[i].imag(), expected[i].imag())) {
      continue;
    }
    return testing::AssertionFailure()
           << "element " << i << " is " << found[i] << ", not " << expected[i] << ", in " << x;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult SameBits(const Tensor& a, const Tensor& b) {
  if (auto like = IsLike(a, b.shape(), b.dtype()); !like) return like;
  const int64_t size = SizeOf(a.dtype());
  const std::byte* a_first = a.elements().bytes();
  const std::byte* b_first = b.elements().bytes();
  const std::vector<int64_t> a_offsets = OffsetsOf(a.shape(), a.strides());
  const std::vector<int64_t> b_offsets = OffsetsOf(b.shape(), b.strides());
  for (size_t i = 0; i < a_offsets.size(); ++i) {
    if (std::memcmp(a_first + a_offsets[i] * size, b_first + b_offsets[i] * size, size) != 0) {
      return testing::AssertionFailure() << "element " << i << " differs in " << a << " and " << b;
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult Refuses(const std::function<void()>& call, std::string_view text) {
  try {
    call();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    if (message.find(text) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the message is: " << message;
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace phi::test
