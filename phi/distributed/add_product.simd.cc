#include "phi/distributed/add_product.h"

#include "phi/backends/cpu/simd/target.h"

namespace phi::distributed {
namespace {

namespace hn = simd::hn;

// The sums of `vectors` vectors of a row, from `column` on, stay in registers.
template <int vectors, typename D, typename T, typename Index>
HWY_INLINE int64_t AddStrips(D d, const AddedProduct<T, Index>& product, int64_t row,
                             int64_t column) {
  constexpr int64_t kLanes = hn::MaxLanes(D{});
  for (; column + vectors * kLanes <= product.width; column += vectors * kLanes) {
    T* out = product.out + row * product.width + column;
    hn::Vec<D> sums[vectors];
#pragma GCC unroll 8
    for (int i = 0; i < vectors; ++i) sums[i] = hn::LoadU(d, out + i * kLanes);
    for (Index entry = product.crows[row]; entry < product.crows[row + 1]; ++entry) {
      const auto factor = hn::Set(d, product.values[entry]);
      const T* y = product.y + product.cols[entry] * product.width + column;
#pragma GCC unroll 8
      for (int i = 0; i < vectors; ++i) {
        sums[i] = hn::MulAdd(factor, hn::LoadU(d, y + i * kLanes), sums[i]);
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < vectors; ++i) hn::StoreU(sums[i], d, out + i * kLanes);
  }
  return column;
}

}  // namespace

template <Isa isa, typename T, typename Index>
void AddProduct(AddedProduct<T, Index> product, int64_t begin, int64_t end) {
  for (int64_t row = begin; row < end; ++row) {
    if (product.crows[row] == product.crows[row + 1]) continue;
    int64_t column = AddStrips<8>(simd::Tag<T>{}, product, row, 0);
    column = AddStrips<1>(simd::Tag<T>{}, product, row, column);
    AddStrips<1>(hn::CappedTag<T, 1>{}, product, row, column);
  }
}

template void AddProduct<simd::kIsa>(AddedProduct<float, int32_t>, int64_t, int64_t);
template void AddProduct<simd::kIsa>(AddedProduct<float, int64_t>, int64_t, int64_t);
template void AddProduct<simd::kIsa>(AddedProduct<double, int32_t>, int64_t, int64_t);
template void AddProduct<simd::kIsa>(AddedProduct<double, int64_t>, int64_t, int64_t);

}  // namespace phi::distributed
