// Generated from the op specs. Do not edit.

#include <array>

#include "phi/api/registry.h"

namespace phi::op_defs::add { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::subtract { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::multiply { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::divide { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::negative { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::scale { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::square { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::abs { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::maximum { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::minimum { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::where { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::equal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::not_equal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::less_than { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::less_equal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::greater_than { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::greater_equal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::isnan { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sqrt { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::exp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::log { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tanh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::expm1 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::log1p { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pow { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::elementwise_pow { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sin { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cos { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tan { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::asin { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::acos { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::atan { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sinh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cosh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::asinh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::acosh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::atanh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sigmoid { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::relu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::relu6 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::leaky_relu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::silu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::gelu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::swish { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::mish { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::elu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::celu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::selu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::softplus { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logsigmoid { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::softsign { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::stanh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::hardsigmoid { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::hardswish { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::hardtanh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::softshrink { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::hardshrink { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tanh_shrink { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::thresholded_relu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::floor { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::ceil { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::trunc { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::round { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::nextafter { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sign { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::copysign { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::heaviside { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::atan2 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::remainder { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::floor_divide { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::reciprocal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::rsqrt { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::log2 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::log10 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logit { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::erf { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::clip { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fmax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fmin { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::lerp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::increment { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::isinf { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::isfinite { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::isclose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logical_and { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logical_or { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logical_xor { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logical_not { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bitwise_and { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bitwise_or { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bitwise_xor { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bitwise_not { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bitwise_left_shift { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bitwise_right_shift { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::complex { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::real { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::imag { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::as_real { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::as_complex { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::conj { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::angle { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::erfinv { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::lgamma { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::gammaln { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::digamma { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::polygamma { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::i0 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::i0e { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::i1 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::i1e { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::full { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::zeros { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::ones { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::full_like { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::zeros_like { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::assign { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cast { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::empty { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::empty_like { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::ones_like { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fill { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::arange { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::arange_with_numbers { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::linspace { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::linspace_with_numbers { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logspace { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logspace_with_numbers { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::reshape { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::reshape_as { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::squeeze { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::unsqueeze { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::expand { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::expand_as { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::numel { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::transpose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::slice { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::strided_slice { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::concat { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::split { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::shape { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::shape64 { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::is_empty { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::flatten { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::trans_layout { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pixel_shuffle { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pixel_unshuffle { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::channel_shuffle { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::shuffle_channel { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::stack { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::unstack { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::unbind { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::split_with_num { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::add_n { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tile { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::repeat_interleave { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::repeat_interleave_with_tensor_index { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::broadcast_tensors { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::meshgrid { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tensor_unfold { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::flip { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::reverse { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::roll { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pad { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pad3d { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::crop { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tril { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::triu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::tril_indices { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::triu_indices { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::diagonal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::diag_embed { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::diag { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::eye { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fill_diagonal { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fill_diagonal_tensor { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::gather { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::embedding { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::index_select { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::nonzero { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::masked_select { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::one_hot { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::shard_index { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::gather_nd { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::scatter_nd_add { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::scatter { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::index_add { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::index_put { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::take_along_axis { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::index_sample { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::put_along_axis { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::multiplex { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::segment_pool { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::send_u_recv { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::send_uv { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::send_ue_recv { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::matmul { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::matrix_transpose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::linear { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bmm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::mv { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::dot { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::addmm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::einsum { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::multi_dot { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bilinear { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::kron { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::trace { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cross { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::inverse { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::matrix_power { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::solve { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::triangular_solve { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cholesky { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cholesky_solve { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::det { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::slogdet { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::qr { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::eigh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::eigvalsh { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::svd { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::svdvals { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::matrix_rank { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::matrix_rank_tol { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sum { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::reduce_as { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::mean { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::max { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::min { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::argmax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::amax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::amin { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::mean_all { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::argmin { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::all { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::any { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::equal_all { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::allclose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::prod { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logsumexp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::p_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::frobenius_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::squared_l2_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::l1_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::dist { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::clip_by_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cumsum { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cumprod { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::logcumsumexp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cummax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cummin { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::argsort { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::topk { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::kthvalue { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::mode { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::searchsorted { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::unique { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::unique_consecutive { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bincount { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::histogram { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::softmax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::log_softmax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::cross_entropy_with_softmax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::conv2d { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::depthwise_conv2d { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::conv3d { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::conv2d_transpose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::conv2d_transpose_bias { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::depthwise_conv2d_transpose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::conv3d_transpose { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::unfold { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fold { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pool2d { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::pool3d { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::max_pool2d_with_index { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::max_pool3d_with_index { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bilinear_interp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::nearest_interp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::linear_interp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::trilinear_interp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bicubic_interp { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::uniform { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::gaussian { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::dropout { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::randint { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::randperm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bernoulli { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::multinomial { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::exponential_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::truncated_gaussian_random { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::from_sequences { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::lod_reset { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_pool { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_softmax { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_conv { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_pad { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_unpad { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_mask { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_expand { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_reverse { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_concat { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::layer_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::rms_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::batch_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::group_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::instance_norm { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::affine_channel { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::prelu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::scaled_dot_product_attention { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::flash_attn { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::swiglu { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::maxout { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::mse_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::l1_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::huber_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::hinge_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::log_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::bce_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sigmoid_cross_entropy_with_logits { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::kldiv_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::nll_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::label_smooth { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::identity_loss { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::lod_rank_table { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::max_sequence_len { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::reorder_lod_tensor_by_rank { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::lod_tensor_to_array { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::array_to_lod_tensor { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::shrink_rnn_memory { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sgd_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::adam_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::adamw_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::adamax_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::momentum_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::adagrad_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::adadelta_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::rmsprop_ { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::hash { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::sequence_enumerate { extern const phi::detail::OpDef kDef; }
namespace phi::op_defs::fused_embedding_seq_pool { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::sparse_coo_tensor { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::sparse_csr_tensor { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::with_values { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::mask_as { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::values { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::indices { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::crows { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::cols { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::coalesce { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::to_dense { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::to_sparse_coo { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::to_sparse_csr { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::abs { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::negative { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::relu { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::tanh { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::relu6 { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::leaky_relu { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::square { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::pow { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::scale { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::divide_scalar { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::isnan { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::full_like { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::cast { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::dropout { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::sqrt { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::expm1 { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::log1p { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::sin { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::tan { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::asin { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::acos { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::atan { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::sinh { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::asinh { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::acosh { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::atanh { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::transpose { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::reshape { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::slice { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::concat { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::index_select { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::diagonal { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::eye { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::prune { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::add { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::subtract { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::multiply { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::divide { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::reduce_as { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::matmul { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::addmm { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::mv { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::masked_matmul { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::spmm_reduce { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::sum { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::mean { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::max { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::min { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::softmax { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::log_softmax { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::fused_attention { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::conv3d { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::conv3d_implicit_gemm { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::conv2d { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::maxpool { extern const phi::detail::OpDef kDef; }
namespace phi::sparse::op_defs::batch_norm_ { extern const phi::detail::OpDef kDef; }

namespace phi {

constexpr std::array<const phi::detail::OpDef*, 408> kOps = {
    &phi::op_defs::add::kDef,
    &phi::op_defs::subtract::kDef,
    &phi::op_defs::multiply::kDef,
    &phi::op_defs::divide::kDef,
    &phi::op_defs::negative::kDef,
    &phi::op_defs::scale::kDef,
    &phi::op_defs::square::kDef,
    &phi::op_defs::abs::kDef,
    &phi::op_defs::maximum::kDef,
    &phi::op_defs::minimum::kDef,
    &phi::op_defs::where::kDef,
    &phi::op_defs::equal::kDef,
    &phi::op_defs::not_equal::kDef,
    &phi::op_defs::less_than::kDef,
    &phi::op_defs::less_equal::kDef,
    &phi::op_defs::greater_than::kDef,
    &phi::op_defs::greater_equal::kDef,
    &phi::op_defs::isnan::kDef,
    &phi::op_defs::sqrt::kDef,
    &phi::op_defs::exp::kDef,
    &phi::op_defs::log::kDef,
    &phi::op_defs::tanh::kDef,
    &phi::op_defs::expm1::kDef,
    &phi::op_defs::log1p::kDef,
    &phi::op_defs::pow::kDef,
    &phi::op_defs::elementwise_pow::kDef,
    &phi::op_defs::sin::kDef,
    &phi::op_defs::cos::kDef,
    &phi::op_defs::tan::kDef,
    &phi::op_defs::asin::kDef,
    &phi::op_defs::acos::kDef,
    &phi::op_defs::atan::kDef,
    &phi::op_defs::sinh::kDef,
    &phi::op_defs::cosh::kDef,
    &phi::op_defs::asinh::kDef,
    &phi::op_defs::acosh::kDef,
    &phi::op_defs::atanh::kDef,
    &phi::op_defs::sigmoid::kDef,
    &phi::op_defs::relu::kDef,
    &phi::op_defs::relu6::kDef,
    &phi::op_defs::leaky_relu::kDef,
    &phi::op_defs::silu::kDef,
    &phi::op_defs::gelu::kDef,
    &phi::op_defs::swish::kDef,
    &phi::op_defs::mish::kDef,
    &phi::op_defs::elu::kDef,
    &phi::op_defs::celu::kDef,
    &phi::op_defs::selu::kDef,
    &phi::op_defs::softplus::kDef,
    &phi::op_defs::logsigmoid::kDef,
    &phi::op_defs::softsign::kDef,
    &phi::op_defs::stanh::kDef,
    &phi::op_defs::hardsigmoid::kDef,
    &phi::op_defs::hardswish::kDef,
    &phi::op_defs::hardtanh::kDef,
    &phi::op_defs::softshrink::kDef,
    &phi::op_defs::hardshrink::kDef,
    &phi::op_defs::tanh_shrink::kDef,
    &phi::op_defs::thresholded_relu::kDef,
    &phi::op_defs::floor::kDef,
    &phi::op_defs::ceil::kDef,
    &phi::op_defs::trunc::kDef,
    &phi::op_defs::round::kDef,
    &phi::op_defs::nextafter::kDef,
    &phi::op_defs::sign::kDef,
    &phi::op_defs::copysign::kDef,
    &phi::op_defs::heaviside::kDef,
    &phi::op_defs::atan2::kDef,
    &phi::op_defs::remainder::kDef,
    &phi::op_defs::floor_divide::kDef,
    &phi::op_defs::reciprocal::kDef,
    &phi::op_defs::rsqrt::kDef,
    &phi::op_defs::log2::kDef,
    &phi::op_defs::log10::kDef,
    &phi::op_defs::logit::kDef,
    &phi::op_defs::erf::kDef,
    &phi::op_defs::clip::kDef,
    &phi::op_defs::fmax::kDef,
    &phi::op_defs::fmin::kDef,
    &phi::op_defs::lerp::kDef,
    &phi::op_defs::increment::kDef,
    &phi::op_defs::isinf::kDef,
    &phi::op_defs::isfinite::kDef,
    &phi::op_defs::isclose::kDef,
    &phi::op_defs::logical_and::kDef,
    &phi::op_defs::logical_or::kDef,
    &phi::op_defs::logical_xor::kDef,
    &phi::op_defs::logical_not::kDef,
    &phi::op_defs::bitwise_and::kDef,
    &phi::op_defs::bitwise_or::kDef,
    &phi::op_defs::bitwise_xor::kDef,
    &phi::op_defs::bitwise_not::kDef,
    &phi::op_defs::bitwise_left_shift::kDef,
    &phi::op_defs::bitwise_right_shift::kDef,
    &phi::op_defs::complex::kDef,
    &phi::op_defs::real::kDef,
    &phi::op_defs::imag::kDef,
    &phi::op_defs::as_real::kDef,
    &phi::op_defs::as_complex::kDef,
    &phi::op_defs::conj::kDef,
    &phi::op_defs::angle::kDef,
    &phi::op_defs::erfinv::kDef,
    &phi::op_defs::lgamma::kDef,
    &phi::op_defs::gammaln::kDef,
    &phi::op_defs::digamma::kDef,
    &phi::op_defs::polygamma::kDef,
    &phi::op_defs::i0::kDef,
    &phi::op_defs::i0e::kDef,
    &phi::op_defs::i1::kDef,
    &phi::op_defs::i1e::kDef,
    &phi::op_defs::full::kDef,
    &phi::op_defs::zeros::kDef,
    &phi::op_defs::ones::kDef,
    &phi::op_defs::full_like::kDef,
    &phi::op_defs::zeros_like::kDef,
    &phi::op_defs::assign::kDef,
    &phi::op_defs::cast::kDef,
    &phi::op_defs::empty::kDef,
    &phi::op_defs::empty_like::kDef,
    &phi::op_defs::ones_like::kDef,
    &phi::op_defs::fill::kDef,
    &phi::op_defs::arange::kDef,
    &phi::op_defs::arange_with_numbers::kDef,
    &phi::op_defs::linspace::kDef,
    &phi::op_defs::linspace_with_numbers::kDef,
    &phi::op_defs::logspace::kDef,
    &phi::op_defs::logspace_with_numbers::kDef,
    &phi::op_defs::reshape::kDef,
    &phi::op_defs::reshape_as::kDef,
    &phi::op_defs::squeeze::kDef,
    &phi::op_defs::unsqueeze::kDef,
    &phi::op_defs::expand::kDef,
    &phi::op_defs::expand_as::kDef,
    &phi::op_defs::numel::kDef,
    &phi::op_defs::transpose::kDef,
    &phi::op_defs::slice::kDef,
    &phi::op_defs::strided_slice::kDef,
    &phi::op_defs::concat::kDef,
    &phi::op_defs::split::kDef,
    &phi::op_defs::shape::kDef,
    &phi::op_defs::shape64::kDef,
    &phi::op_defs::is_empty::kDef,
    &phi::op_defs::flatten::kDef,
    &phi::op_defs::trans_layout::kDef,
    &phi::op_defs::pixel_shuffle::kDef,
    &phi::op_defs::pixel_unshuffle::kDef,
    &phi::op_defs::channel_shuffle::kDef,
    &phi::op_defs::shuffle_channel::kDef,
    &phi::op_defs::stack::kDef,
    &phi::op_defs::unstack::kDef,
    &phi::op_defs::unbind::kDef,
    &phi::op_defs::split_with_num::kDef,
    &phi::op_defs::add_n::kDef,
    &phi::op_defs::tile::kDef,
    &phi::op_defs::repeat_interleave::kDef,
    &phi::op_defs::repeat_interleave_with_tensor_index::kDef,
    &phi::op_defs::broadcast_tensors::kDef,
    &phi::op_defs::meshgrid::kDef,
    &phi::op_defs::tensor_unfold::kDef,
    &phi::op_defs::flip::kDef,
    &phi::op_defs::reverse::kDef,
    &phi::op_defs::roll::kDef,
    &phi::op_defs::pad::kDef,
    &phi::op_defs::pad3d::kDef,
    &phi::op_defs::crop::kDef,
    &phi::op_defs::tril::kDef,
    &phi::op_defs::triu::kDef,
    &phi::op_defs::tril_indices::kDef,
    &phi::op_defs::triu_indices::kDef,
    &phi::op_defs::diagonal::kDef,
    &phi::op_defs::diag_embed::kDef,
    &phi::op_defs::diag::kDef,
    &phi::op_defs::eye::kDef,
    &phi::op_defs::fill_diagonal::kDef,
    &phi::op_defs::fill_diagonal_tensor::kDef,
    &phi::op_defs::gather::kDef,
    &phi::op_defs::embedding::kDef,
    &phi::op_defs::index_select::kDef,
    &phi::op_defs::nonzero::kDef,
    &phi::op_defs::masked_select::kDef,
    &phi::op_defs::one_hot::kDef,
    &phi::op_defs::shard_index::kDef,
    &phi::op_defs::gather_nd::kDef,
    &phi::op_defs::scatter_nd_add::kDef,
    &phi::op_defs::scatter::kDef,
    &phi::op_defs::index_add::kDef,
    &phi::op_defs::index_put::kDef,
    &phi::op_defs::take_along_axis::kDef,
    &phi::op_defs::index_sample::kDef,
    &phi::op_defs::put_along_axis::kDef,
    &phi::op_defs::multiplex::kDef,
    &phi::op_defs::segment_pool::kDef,
    &phi::op_defs::send_u_recv::kDef,
    &phi::op_defs::send_uv::kDef,
    &phi::op_defs::send_ue_recv::kDef,
    &phi::op_defs::matmul::kDef,
    &phi::op_defs::matrix_transpose::kDef,
    &phi::op_defs::linear::kDef,
    &phi::op_defs::bmm::kDef,
    &phi::op_defs::mv::kDef,
    &phi::op_defs::dot::kDef,
    &phi::op_defs::addmm::kDef,
    &phi::op_defs::einsum::kDef,
    &phi::op_defs::multi_dot::kDef,
    &phi::op_defs::bilinear::kDef,
    &phi::op_defs::kron::kDef,
    &phi::op_defs::trace::kDef,
    &phi::op_defs::cross::kDef,
    &phi::op_defs::inverse::kDef,
    &phi::op_defs::matrix_power::kDef,
    &phi::op_defs::solve::kDef,
    &phi::op_defs::triangular_solve::kDef,
    &phi::op_defs::cholesky::kDef,
    &phi::op_defs::cholesky_solve::kDef,
    &phi::op_defs::det::kDef,
    &phi::op_defs::slogdet::kDef,
    &phi::op_defs::qr::kDef,
    &phi::op_defs::eigh::kDef,
    &phi::op_defs::eigvalsh::kDef,
    &phi::op_defs::svd::kDef,
    &phi::op_defs::svdvals::kDef,
    &phi::op_defs::matrix_rank::kDef,
    &phi::op_defs::matrix_rank_tol::kDef,
    &phi::op_defs::sum::kDef,
    &phi::op_defs::reduce_as::kDef,
    &phi::op_defs::mean::kDef,
    &phi::op_defs::max::kDef,
    &phi::op_defs::min::kDef,
    &phi::op_defs::argmax::kDef,
    &phi::op_defs::amax::kDef,
    &phi::op_defs::amin::kDef,
    &phi::op_defs::mean_all::kDef,
    &phi::op_defs::argmin::kDef,
    &phi::op_defs::all::kDef,
    &phi::op_defs::any::kDef,
    &phi::op_defs::equal_all::kDef,
    &phi::op_defs::allclose::kDef,
    &phi::op_defs::prod::kDef,
    &phi::op_defs::logsumexp::kDef,
    &phi::op_defs::p_norm::kDef,
    &phi::op_defs::frobenius_norm::kDef,
    &phi::op_defs::squared_l2_norm::kDef,
    &phi::op_defs::l1_norm::kDef,
    &phi::op_defs::dist::kDef,
    &phi::op_defs::norm::kDef,
    &phi::op_defs::clip_by_norm::kDef,
    &phi::op_defs::cumsum::kDef,
    &phi::op_defs::cumprod::kDef,
    &phi::op_defs::logcumsumexp::kDef,
    &phi::op_defs::cummax::kDef,
    &phi::op_defs::cummin::kDef,
    &phi::op_defs::argsort::kDef,
    &phi::op_defs::topk::kDef,
    &phi::op_defs::kthvalue::kDef,
    &phi::op_defs::mode::kDef,
    &phi::op_defs::searchsorted::kDef,
    &phi::op_defs::unique::kDef,
    &phi::op_defs::unique_consecutive::kDef,
    &phi::op_defs::bincount::kDef,
    &phi::op_defs::histogram::kDef,
    &phi::op_defs::softmax::kDef,
    &phi::op_defs::log_softmax::kDef,
    &phi::op_defs::cross_entropy_with_softmax::kDef,
    &phi::op_defs::conv2d::kDef,
    &phi::op_defs::depthwise_conv2d::kDef,
    &phi::op_defs::conv3d::kDef,
    &phi::op_defs::conv2d_transpose::kDef,
    &phi::op_defs::conv2d_transpose_bias::kDef,
    &phi::op_defs::depthwise_conv2d_transpose::kDef,
    &phi::op_defs::conv3d_transpose::kDef,
    &phi::op_defs::unfold::kDef,
    &phi::op_defs::fold::kDef,
    &phi::op_defs::pool2d::kDef,
    &phi::op_defs::pool3d::kDef,
    &phi::op_defs::max_pool2d_with_index::kDef,
    &phi::op_defs::max_pool3d_with_index::kDef,
    &phi::op_defs::bilinear_interp::kDef,
    &phi::op_defs::nearest_interp::kDef,
    &phi::op_defs::linear_interp::kDef,
    &phi::op_defs::trilinear_interp::kDef,
    &phi::op_defs::bicubic_interp::kDef,
    &phi::op_defs::uniform::kDef,
    &phi::op_defs::gaussian::kDef,
    &phi::op_defs::dropout::kDef,
    &phi::op_defs::randint::kDef,
    &phi::op_defs::randperm::kDef,
    &phi::op_defs::bernoulli::kDef,
    &phi::op_defs::multinomial::kDef,
    &phi::op_defs::exponential_::kDef,
    &phi::op_defs::truncated_gaussian_random::kDef,
    &phi::op_defs::from_sequences::kDef,
    &phi::op_defs::lod_reset::kDef,
    &phi::op_defs::sequence_pool::kDef,
    &phi::op_defs::sequence_softmax::kDef,
    &phi::op_defs::sequence_conv::kDef,
    &phi::op_defs::sequence_pad::kDef,
    &phi::op_defs::sequence_unpad::kDef,
    &phi::op_defs::sequence_mask::kDef,
    &phi::op_defs::sequence_expand::kDef,
    &phi::op_defs::sequence_reverse::kDef,
    &phi::op_defs::sequence_concat::kDef,
    &phi::op_defs::layer_norm::kDef,
    &phi::op_defs::rms_norm::kDef,
    &phi::op_defs::batch_norm::kDef,
    &phi::op_defs::group_norm::kDef,
    &phi::op_defs::instance_norm::kDef,
    &phi::op_defs::affine_channel::kDef,
    &phi::op_defs::prelu::kDef,
    &phi::op_defs::scaled_dot_product_attention::kDef,
    &phi::op_defs::flash_attn::kDef,
    &phi::op_defs::swiglu::kDef,
    &phi::op_defs::maxout::kDef,
    &phi::op_defs::mse_loss::kDef,
    &phi::op_defs::l1_loss::kDef,
    &phi::op_defs::huber_loss::kDef,
    &phi::op_defs::hinge_loss::kDef,
    &phi::op_defs::log_loss::kDef,
    &phi::op_defs::bce_loss::kDef,
    &phi::op_defs::sigmoid_cross_entropy_with_logits::kDef,
    &phi::op_defs::kldiv_loss::kDef,
    &phi::op_defs::nll_loss::kDef,
    &phi::op_defs::label_smooth::kDef,
    &phi::op_defs::identity_loss::kDef,
    &phi::op_defs::lod_rank_table::kDef,
    &phi::op_defs::max_sequence_len::kDef,
    &phi::op_defs::reorder_lod_tensor_by_rank::kDef,
    &phi::op_defs::lod_tensor_to_array::kDef,
    &phi::op_defs::array_to_lod_tensor::kDef,
    &phi::op_defs::shrink_rnn_memory::kDef,
    &phi::op_defs::sgd_::kDef,
    &phi::op_defs::adam_::kDef,
    &phi::op_defs::adamw_::kDef,
    &phi::op_defs::adamax_::kDef,
    &phi::op_defs::momentum_::kDef,
    &phi::op_defs::adagrad_::kDef,
    &phi::op_defs::adadelta_::kDef,
    &phi::op_defs::rmsprop_::kDef,
    &phi::op_defs::hash::kDef,
    &phi::op_defs::sequence_enumerate::kDef,
    &phi::op_defs::fused_embedding_seq_pool::kDef,
    &phi::sparse::op_defs::sparse_coo_tensor::kDef,
    &phi::sparse::op_defs::sparse_csr_tensor::kDef,
    &phi::sparse::op_defs::with_values::kDef,
    &phi::sparse::op_defs::mask_as::kDef,
    &phi::sparse::op_defs::values::kDef,
    &phi::sparse::op_defs::indices::kDef,
    &phi::sparse::op_defs::crows::kDef,
    &phi::sparse::op_defs::cols::kDef,
    &phi::sparse::op_defs::coalesce::kDef,
    &phi::sparse::op_defs::to_dense::kDef,
    &phi::sparse::op_defs::to_sparse_coo::kDef,
    &phi::sparse::op_defs::to_sparse_csr::kDef,
    &phi::sparse::op_defs::abs::kDef,
    &phi::sparse::op_defs::negative::kDef,
    &phi::sparse::op_defs::relu::kDef,
    &phi::sparse::op_defs::tanh::kDef,
    &phi::sparse::op_defs::relu6::kDef,
    &phi::sparse::op_defs::leaky_relu::kDef,
    &phi::sparse::op_defs::square::kDef,
    &phi::sparse::op_defs::pow::kDef,
    &phi::sparse::op_defs::scale::kDef,
    &phi::sparse::op_defs::divide_scalar::kDef,
    &phi::sparse::op_defs::isnan::kDef,
    &phi::sparse::op_defs::full_like::kDef,
    &phi::sparse::op_defs::cast::kDef,
    &phi::sparse::op_defs::dropout::kDef,
    &phi::sparse::op_defs::sqrt::kDef,
    &phi::sparse::op_defs::expm1::kDef,
    &phi::sparse::op_defs::log1p::kDef,
    &phi::sparse::op_defs::sin::kDef,
    &phi::sparse::op_defs::tan::kDef,
    &phi::sparse::op_defs::asin::kDef,
    &phi::sparse::op_defs::acos::kDef,
    &phi::sparse::op_defs::atan::kDef,
    &phi::sparse::op_defs::sinh::kDef,
    &phi::sparse::op_defs::asinh::kDef,
    &phi::sparse::op_defs::acosh::kDef,
    &phi::sparse::op_defs::atanh::kDef,
    &phi::sparse::op_defs::transpose::kDef,
    &phi::sparse::op_defs::reshape::kDef,
    &phi::sparse::op_defs::slice::kDef,
    &phi::sparse::op_defs::concat::kDef,
    &phi::sparse::op_defs::index_select::kDef,
    &phi::sparse::op_defs::diagonal::kDef,
    &phi::sparse::op_defs::eye::kDef,
    &phi::sparse::op_defs::prune::kDef,
    &phi::sparse::op_defs::add::kDef,
    &phi::sparse::op_defs::subtract::kDef,
    &phi::sparse::op_defs::multiply::kDef,
    &phi::sparse::op_defs::divide::kDef,
    &phi::sparse::op_defs::reduce_as::kDef,
    &phi::sparse::op_defs::matmul::kDef,
    &phi::sparse::op_defs::addmm::kDef,
    &phi::sparse::op_defs::mv::kDef,
    &phi::sparse::op_defs::masked_matmul::kDef,
    &phi::sparse::op_defs::spmm_reduce::kDef,
    &phi::sparse::op_defs::sum::kDef,
    &phi::sparse::op_defs::mean::kDef,
    &phi::sparse::op_defs::max::kDef,
    &phi::sparse::op_defs::min::kDef,
    &phi::sparse::op_defs::softmax::kDef,
    &phi::sparse::op_defs::log_softmax::kDef,
    &phi::sparse::op_defs::fused_attention::kDef,
    &phi::sparse::op_defs::conv3d::kDef,
    &phi::sparse::op_defs::conv3d_implicit_gemm::kDef,
    &phi::sparse::op_defs::conv2d::kDef,
    &phi::sparse::op_defs::maxpool::kDef,
    &phi::sparse::op_defs::batch_norm_::kDef,
};

OpDefinitions AllOps() { return kOps; }

}  // namespace phi
