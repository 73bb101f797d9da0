// A convolution links large images, which the window slides over, to small ones, which have an
// element for each of its places. The way from large to small is one correlation. The way back,
// which is both its gradient and the transposed convolution, is one for each phase of the stride.

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/matmul.h"
#include "phi/kernels/window/correlation.h"
#include "phi/kernels/window/images.h"

namespace phi {
namespace window {
namespace {

// With fewer, the columns of a product would not fill its vectors.
constexpr int64_t kFewestSitesToMix = 32;

// A correlation that writes every `step`th element of its result, from `first` on.
struct Pass {
  Window window;
  DenseTensor filter;
  std::array<int64_t, kMostAxes> first{};
  std::array<int64_t, kMostAxes> step{1, 1, 1};

  DenseTensor PartOf(DenseTensor out) const {
    for (int axis = 0; axis < kMostAxes; ++axis) {
      out = Narrowed(out, axis + 1, first[axis], window[axis].places, step[axis]);
    }
    return out;
  }
};

// Elements of a large image that are a stride apart are read by the same taps, and so take their
// sums from those alone. Elements that no tap reads are in no pass.
std::vector<Pass> PassesBack(const Window& window, const DenseTensor& filter) {
  std::vector<Pass> passes{{.window = {}, .filter = Permuted(filter, {0, 2, 1, 3, 4, 5})}};
  for (int axis = 0; axis < kMostAxes; ++axis) {
    const WindowAxis& forth = window[axis];
    const int64_t common = std::gcd(forth.stride, forth.dilation);
    const int64_t tap_step = forth.stride / common;
    std::vector<Pass> phases;
    for (int64_t tap = 0; tap < std::min(forth.taps, tap_step); ++tap) {
      const int64_t first = (forth.At(0, tap) % forth.stride + forth.stride) % forth.stride;
      if (first >= forth.size) continue;
      const WindowAxis back{.size = forth.places,
                            .places = CeilDiv(forth.size - first, forth.stride),
                            .taps = CeilDiv(forth.taps - tap, tap_step),
                            .dilation = -forth.dilation / common,
                            .start = (first - forth.At(0, tap)) / forth.stride};
      for (Pass pass : passes) {
        pass.window[axis] = back;
        pass.filter = Narrowed(pass.filter, kFirstTapAxis + axis, tap, back.taps, tap_step);
        pass.first[axis] = first;
        pass.step[axis] = forth.stride;
        phases.push_back(std::move(pass));
      }
    }
    passes = std::move(phases);
  }
  return passes;
}

template <typename DeviceContext>
class Convolution {
 public:
  // `padded` is the one of `large` and `small` whose sizes the SAME algorithm goes by.
  Convolution(const DeviceContext& ctx, const Shape& large, const Shape& small, const Shape& padded,
              const DenseTensor& filter, const Sliding& sliding, int groups,
              const std::string& data_format)
      : ctx_(ctx), axes_(data_format, large.size()), filter_(filter) {
    for (int axis = 0; axis < axes_.count; ++axis) {
      const int at = axes_.spatial(axis);
      const int64_t taps = filter.dims()[axis + 2];
      window_[kMostAxes - axes_.count + axis] = {
          .size = large[at],
          .places = small[at],
          .taps = taps,
          .stride = sliding.stride(axis),
          .dilation = sliding.dilation(axis),
          .start = -sliding.PaddingOf(axis, padded[at], taps).before.value()};
    }
    grouped_ = {groups, filter.dims()[0] / groups, filter.dims()[1]};
    for (const WindowAxis& axis : window_) grouped_.push_back(axis.taps);
  }

  // Each of these does nothing for a null result.

  void Shrink(const DenseTensor& large, DenseTensor* small) const {
    const DenseTensor images = ImagesOf(large, axes_);
    if (small != nullptr && small->numel() > 0 && OnlyMixesChannels()) return Mix(images, small);
    Run(images, small,
        [&](const DenseTensor& filter) { return std::vector{Pass{window_, filter}}; });
  }

  void Grow(const DenseTensor& small, DenseTensor* large) const {
    Run(ImagesOf(small, axes_), large,
        [&](const DenseTensor& filter) { return PassesBack(window_, filter); });
  }

  void FindFilterGradient(const DenseTensor& large, const DenseTensor& small,
                          DenseTensor* filter_grad) const {
    if (filter_grad == nullptr || filter_grad->numel() == 0) return;
    if (large.numel() == 0 || small.numel() == 0) return Fill(ctx_, 0, filter_grad);
    DenseTensor grouped = Reshaped(*filter_grad, grouped_);
    FilterGradient(ctx_, window_, ImagesOf(large, axes_), ImagesOf(small, axes_), &grouped);
  }

 private:
  // With one tap and channels first, each group of each image is a plain matrix product.
  bool OnlyMixesChannels() const {
    const auto is_plain = [](const WindowAxis& along) {
      return along.taps == 1 && along.start == 0 && along.Holds(along.At(along.places - 1, 0));
    };
    const auto sites = window_[0].places * window_[1].places * window_[2].places;
    return !axes_.channels_last && std::ranges::all_of(window_, is_plain) &&
           sites >= kFewestSitesToMix && grouped_[kOutputAxis] > 1;
  }

  void Mix(DenseTensor images, DenseTensor* small) const {
    for (int axis = 0; axis < kMostAxes; ++axis) {
      images = Narrowed(images, axis + 1, 0, window_[axis].places, window_[axis].stride);
    }
    const auto as_matrices = [&](const DenseTensor& x, FilterAxis channels) {
      const int64_t sites = small->dims().slice(2, small->rank()).numel();
      return Reshaped(x, {x.dims()[0], grouped_[kGroupAxis], grouped_[channels], sites});
    };
    const DenseTensor read = Contiguous(ctx_, Permuted(images, {0, 4, 1, 2, 3}), images.dtype());
    DenseTensor results = as_matrices(*small, kOutputAxis);
    MultiplyMatrices(ctx_, Reshaped(filter_, grouped_.slice(0, kFirstTapAxis)),
                     as_matrices(read, kInputAxis), false, false, &results);
  }

  void Run(const DenseTensor& sources, DenseTensor* out,
           FunctionRef<std::vector<Pass>(const DenseTensor&)> plan) const {
    if (out == nullptr || out->numel() == 0) return;
    if (sources.numel() == 0) return Fill(ctx_, 0, out);
    const DenseTensor filter = Reshaped(filter_, grouped_);
    const std::optional<Staging> staging = StagingFor(ctx_, filter);
    const std::vector<Pass> passes =
        plan(Contiguous(ctx_, filter, staging ? staging->dtype : filter.dtype()));
    DenseTensor targets = ImagesOf(*out, axes_);
    if (!staging) return RunPasses(passes, sources, &targets);
    const bool is_direct =
        staging->takes_planes && passes.size() == 1 && out->dtype() == staging->dtype;
    ForEachSlice(sources, targets, staging->slice,
                 [&](const DenseTensor& source, DenseTensor target) {
                   const auto write = [&](DenseTensor* results) {
                     RunPasses(passes, Contiguous(ctx_, source, staging->dtype), results);
                   };
                   is_direct ? write(&target) : WriteThrough(ctx_, target, staging->dtype, write);
                 });
  }

  void RunPasses(const std::vector<Pass>& passes, const DenseTensor& x, DenseTensor* out) const {
    int64_t written = 0;
    for (const Pass& pass : passes) written += pass.PartOf(*out).numel();
    if (written < out->numel()) Fill(ctx_, 0, out);
    for (const Pass& pass : passes) {
      DenseTensor part = pass.PartOf(*out);
      Correlate(ctx_, pass.window, x, pass.filter, &part);
    }
  }

  const DeviceContext& ctx_;
  ImageAxes axes_;
  const DenseTensor& filter_;
  Window window_;
  Shape grouped_;  // The dims of the filter, as the back ends take it.
};

}  // namespace
}  // namespace window

template <typename T, typename DeviceContext>
void ConvKernel(const DeviceContext& ctx, const DenseTensor& input, const DenseTensor& filter,
                const std::vector<int>& strides, const std::vector<int>& paddings,
                const std::string& padding_algorithm, const std::vector<int>& dilations, int groups,
                const std::string& data_format, DenseTensor* out) {
  const window::Sliding sliding(input.rank() - 2, strides, paddings, padding_algorithm, dilations);
  window::Convolution(ctx, input.dims(), out->dims(), input.dims(), filter, sliding, groups,
                      data_format)
      .Shrink(input, out);
}

template <typename T, typename DeviceContext>
void ConvGradKernel(const DeviceContext& ctx, const DenseTensor& input, const DenseTensor& filter,
                    const DenseTensor& out_grad, const std::vector<int>& strides,
                    const std::vector<int>& paddings, const std::string& padding_algorithm,
                    const std::vector<int>& dilations, int groups, const std::string& data_format,
                    DenseTensor* input_grad, DenseTensor* filter_grad) {
  const window::Sliding sliding(input.rank() - 2, strides, paddings, padding_algorithm, dilations);
  const window::Convolution convolution(ctx, input.dims(), out_grad.dims(), input.dims(), filter,
                                        sliding, groups, data_format);
  convolution.Grow(out_grad, input_grad);
  convolution.FindFilterGradient(input, out_grad, filter_grad);
}

template <typename T, typename DeviceContext>
void ConvTransposeKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& filter,
                         const std::vector<int>& strides, const std::vector<int>& paddings,
                         const std::string& padding_algorithm, const std::vector<int>& dilations,
                         int groups, const std::string& data_format, DenseTensor* out) {
  const window::Sliding sliding(x.rank() - 2, strides, paddings, padding_algorithm, dilations);
  window::Convolution(ctx, out->dims(), x.dims(), x.dims(), filter, sliding, groups, data_format)
      .Grow(x, out);
}

template <typename T, typename DeviceContext>
void ConvTransposeGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                             const DenseTensor& filter, const DenseTensor& out_grad,
                             const std::vector<int>& strides, const std::vector<int>& paddings,
                             const std::string& padding_algorithm,
                             const std::vector<int>& dilations, int groups,
                             const std::string& data_format, DenseTensor* x_grad,
                             DenseTensor* filter_grad) {
  const window::Sliding sliding(x.rank() - 2, strides, paddings, padding_algorithm, dilations);
  const window::Convolution convolution(ctx, out_grad.dims(), x.dims(), x.dims(), filter, sliding,
                                        groups, data_format);
  convolution.Shrink(out_grad, x_grad);
  convolution.FindFilterGradient(out_grad, x, filter_grad);
}

}  // namespace phi
