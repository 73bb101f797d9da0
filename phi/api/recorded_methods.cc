#include "phi/api/recorded_methods.h"

#include <utility>

#include "phi/api/machinery.h"
#include "phi/api/new_tensor.h"
#include "phi/api/placeholder.h"
#include "phi/api/prepare.h"
#include "phi/api/recorder.h"

namespace phi::methods {
namespace {

using enum ArgumentType;

constexpr Parameter kX = {.name = "x", .type = kTensor};
constexpr Parameter kLike = {.name = "like", .type = kTensor, .metadata_only = true};

constexpr Parameter kOfX[] = {kX};
constexpr Parameter kOfLayout[] = {kX, {.name = "layout", .type = kDataLayout}};
constexpr Parameter kOfLike[] = {kX, kLike};
constexpr Parameter kOfPlace[] = {kX, {.name = "place", .type = kPlace}};
constexpr Parameter kOfNumber[] = {
    kLike, {.name = "number", .type = kScalar}, {.name = "compared", .type = kBool}};
constexpr Parameter kOfCopy[] = {{.name = "source", .type = kTensor},
                                 {.name = "target", .type = kTensor}};

constexpr Result kNew[] = {{.name = "out"}};
constexpr Result kView[] = {{.name = "out", .is_view = true}};
constexpr Result kTarget[] = {{.name = "out", .updates = 1}};

template <Tensor (*function)(const Tensor& first, const Frame& frame)>
constexpr OpDef Define(std::string_view name, std::span<const Parameter> parameters,
                       std::span<const Result> results) {
  const auto body = [](const Frame& frame) {
    const RecorderScope direct(nullptr);
    *frame.output<Tensor>(0) = function(frame.get<Tensor>(0), frame);
  };
  return {name, parameters, results, Composite{body, /*is_opaque=*/true}};
}

Tensor RunWithLayout(const Tensor& x, const Frame& frame) {
  return x.with_layout(frame.get<DataLayout>(1));
}

Tensor RunWithLod(const Tensor& x, const Frame& frame) {
  return x.with_lod(frame.get<Tensor>(1).lod());
}

Tensor RunClone(const Tensor& x, const Frame& /*frame*/) {
  return x.is_placeholder() ? x : x.clone();
}

Tensor RunContiguous(const Tensor& x, const Frame& /*frame*/) { return x.contiguous(); }

// At another place it has a pattern of its own.
Tensor Moved(const Tensor& x, Place place) {
  if (x.place() == place) return x;
  NewTensor moved(x.to(place));
  if (moved.is_sparse()) moved.sparse().mutable_meta().pattern_label = 0;
  return std::move(moved).Finish();
}

Tensor RunTo(const Tensor& x, const Frame& frame) { return Moved(x, frame.get<Place>(1)); }

Tensor RunNumber(const Tensor& like, const Frame& frame) {
  return (frame.get<bool>(2) ? ComparandFor : NumberFor)(like, frame.get<Scalar>(1));
}

Tensor RunCopy(const Tensor& source, const Frame& frame) {
  Tensor target = frame.get<Tensor>(1);
  if (!source.is_placeholder()) return copy_(target, source);
  Require(target.is_sparse() == source.is_sparse(), "the target is ", target.format(),
          " and the source is ", source.format());
  if (source.is_sparse()) {
    const Tensor moved = Moved(source, target.place());
    return target.dtype() == source.dtype() ? moved : PrepareMetadata(moved, target.dtype());
  }
  const std::string rule =
      Concat("the target has shape ", target.dims(), " and the source has shape ", source.dims(),
             "; the source must broadcast to the target");
  Require(source.rank() <= target.rank(), rule);
  for (int axis = 0, lead = target.rank() - source.rank(); axis < source.rank(); ++axis) {
    const Dim size = target.dims()[lead + axis];
    const Dim own = source.dims()[axis];
    if (own != 1) Unify(own.known() ? own : Broadcast(own, size), size, rule);
  }
  NewTensor written(target);
  written.meta().layout = source.layout();
  if (source.dims() == target.dims()) written.dense().mutable_meta().lod = source.lod();
  return std::move(written).Finish();
}

constinit const OpDef kWithLayout = Define<RunWithLayout>("with_layout", kOfLayout, kView);
constinit const OpDef kWithLod = Define<RunWithLod>("with_lod", kOfLike, kView);
constinit const OpDef kClone = Define<RunClone>("clone", kOfX, kNew);
constinit const OpDef kContiguous = Define<RunContiguous>("contiguous", kOfX, kView);
constinit const OpDef kTo = Define<RunTo>("to", kOfPlace, kNew);
constinit const OpDef kNumber = Define<RunNumber>("number", kOfNumber, kNew);

Tensor Record(const OpDef& op, std::initializer_list<const void*> arguments) {
  Tensor out;
  Call(op, arguments, {&out});
  return out;
}

}  // namespace

constinit const OpDef kCopy = Define<RunCopy>("copy_", kOfCopy, kTarget);

Tensor WithLayout(const Tensor& x, DataLayout layout) { return Record(kWithLayout, {&x, &layout}); }

Tensor WithLod(const Tensor& x, LoD lod) {
  if (!lod.empty() && !lod.has_offsets()) {
    Fail("with_lod: a LoD without offsets is only for a program's input");
  }
  NewTensor like(placeholder({}, DataType::BOOL));
  like.dense().mutable_meta().lod = std::move(lod);
  return WithLodOf(x, std::move(like).Finish());
}

Tensor WithLodOf(const Tensor& x, const Tensor& like) { return Record(kWithLod, {&x, &like}); }
Tensor Clone(const Tensor& x) { return Record(kClone, {&x}); }
Tensor Contiguous(const Tensor& x) { return Record(kContiguous, {&x}); }
Tensor To(const Tensor& x, Place place) { return Record(kTo, {&x, &place}); }

Tensor Number(const Tensor& partner, const Scalar& number, bool compared) {
  return Record(kNumber, {&partner, &number, &compared});
}

Tensor& Copy(Tensor& target, const Tensor& source) {
  Tensor written = Record(kCopy, {&source, &target});
  if (target.is_symbolic() || target.is_sparse()) target = std::move(written);
  return target;
}

}  // namespace phi::methods
