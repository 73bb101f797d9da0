// Each of these is one copy between two views, in which axes are split and put in another order.

#include <string>

#include "phi/infermeta/rearranging.h"
#include "phi/kernel.h"

namespace phi {
namespace {

// Two views of images as [N, C, H, W, r, r], where the last two axes run through a pixel's square.
DenseTensor SquaresInChannels(const DenseTensor& x, const ImageAxes& axes, int64_t r) {
  const Shape& dims = x.dims();
  const Shape strides = x.strides();
  const auto [c, h] = axes;
  return x.Strided(
      {dims[0], dims[c] / (r * r), dims[h], dims[h + 1], r, r},
      {strides[0], strides[c] * r * r, strides[h], strides[h + 1], strides[c] * r, strides[c]});
}

DenseTensor SquaresInPixels(const DenseTensor& x, const ImageAxes& axes, int64_t r) {
  const Shape& dims = x.dims();
  const Shape strides = x.strides();
  const auto [c, h] = axes;
  return x.Strided(
      {dims[0], dims[c], dims[h] / r, dims[h + 1] / r, r, r},
      {strides[0], strides[c], strides[h] * r, strides[h + 1] * r, strides[h], strides[h + 1]});
}

// Images as [N, H, W, groups, members]. Unless they are `dealt`, a group's channels are neighbours.
DenseTensor Grouped(const DenseTensor& x, const ImageAxes& axes, int64_t groups, bool dealt) {
  const Shape& dims = x.dims();
  const Shape strides = x.strides();
  const auto [c, h] = axes;
  const int64_t members = dims[c] / groups;
  return x.Strided({dims[0], dims[h], dims[h + 1], groups, members},
                   {strides[0], strides[h], strides[h + 1], strides[c] * (dealt ? 1 : members),
                    strides[c] * (dealt ? groups : 1)});
}

template <typename DeviceContext>
void MoveSquares(const DeviceContext& ctx, const DenseTensor& x, int64_t side,
                 const std::string& data_format, bool to_pixels, DenseTensor* out) {
  if (out->numel() == 0) return;
  const ImageAxes axes(data_format, "HW");
  DenseTensor target = (to_pixels ? SquaresInPixels : SquaresInChannels)(*out, axes, side);
  Copy(ctx, (to_pixels ? SquaresInChannels : SquaresInPixels)(x, axes, side), &target);
}

template <typename DeviceContext>
void DealChannels(const DeviceContext& ctx, const DenseTensor& x, int64_t groups,
                  const std::string& data_format, bool undo, DenseTensor* out) {
  const ImageAxes axes(data_format, "HW");
  DenseTensor target = Grouped(*out, axes, groups, /*dealt=*/!undo);
  Copy(ctx, Grouped(x, axes, groups, /*dealt=*/undo), &target);
}

}  // namespace

template <typename T, typename DeviceContext>
void PixelShuffleKernel(const DeviceContext& ctx, const DenseTensor& x, int upscale_factor,
                        const std::string& data_format, DenseTensor* out) {
  MoveSquares(ctx, x, upscale_factor, data_format, /*to_pixels=*/true, out);
}

template <typename T, typename DeviceContext>
void PixelUnshuffleKernel(const DeviceContext& ctx, const DenseTensor& x, int downscale_factor,
                          const std::string& data_format, DenseTensor* out) {
  MoveSquares(ctx, x, downscale_factor, data_format, /*to_pixels=*/false, out);
}

template <typename T, typename DeviceContext>
void ChannelShuffleKernel(const DeviceContext& ctx, const DenseTensor& x, int groups,
                          const std::string& data_format, bool undo, DenseTensor* out) {
  DealChannels(ctx, x, groups, data_format, undo, out);
}

}  // namespace phi
