// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi {

/// Row i is the "SUM", "MEAN", "MAX" or "MIN" of the rows of x whose id is i, or zeros if there
/// are none. The last row is that of the greatest id. `segment_ids` is an int32 or int64 vector
/// or column, in any order. A mean of integers truncates, and ties share a gradient evenly.
PHI_API phi::Tensor segment_pool(
    const phi::Tensor& x, const phi::Tensor& segment_ids, const std::string& pooltype = "SUM");
PHI_API phi::Tensor& segment_pool_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& segment_ids,
    const std::string& pooltype = "SUM");

/// For each row of x, its share of its segment's row of `out_grad`.
PHI_API phi::Tensor segment_pool_grad(
    const phi::Tensor& x, const phi::Tensor& segment_ids, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& pooltype = "SUM");
PHI_API phi::Tensor& segment_pool_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& segment_ids,
    const phi::Tensor& out, const phi::Tensor& out_grad, const std::string& pooltype = "SUM");

/// Each edge e sends the row `src_index[e]` of x to the node `dst_index[e]`, which pools what it
/// receives as `segment_pool` does, by `reduce_op`. There are `out_size` nodes if that is
/// positive, and otherwise as many as x has rows. The indices are int32 or int64 vectors or
/// columns.
PHI_API phi::Tensor send_u_recv(
    const phi::Tensor& x, const phi::Tensor& src_index, const phi::Tensor& dst_index,
    const std::string& reduce_op = "SUM", const std::vector<int64_t>& out_size = {0});
PHI_API phi::Tensor& send_u_recv_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& reduce_op = "SUM",
    const std::vector<int64_t>& out_size = {0});

/// The gradient of `send_u_recv`, for x.
PHI_API phi::Tensor send_u_recv_grad(
    const phi::Tensor& x, const phi::Tensor& src_index, const phi::Tensor& dst_index,
    const phi::Tensor& out, const phi::Tensor& out_grad, const std::string& reduce_op = "SUM",
    const std::vector<int64_t>& out_size = {0});

/// For each edge e, the row `src_index[e]` of x plus the row `dst_index[e]` of y or, if
/// `message_op` is "MUL", times it. x and y have one rank, and their rows broadcast.
PHI_API phi::Tensor send_uv(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op = "ADD");
PHI_API phi::Tensor& send_uv_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op = "ADD");

/// The gradient of `send_uv`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> send_uv_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::string& message_op = "ADD");

/// `send_u_recv`, in which each edge adds its own row of y to what it sends or, if `message_op`
/// is "MUL", multiplies by it. x and y have one rank, and their rows broadcast.
PHI_API phi::Tensor send_ue_recv(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op = "ADD",
    const std::string& reduce_op = "SUM", const std::vector<int64_t>& out_size = {0});
PHI_API phi::Tensor& send_ue_recv_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op = "ADD",
    const std::string& reduce_op = "SUM", const std::vector<int64_t>& out_size = {0});

/// The gradients of x and of y. That of y is not yet summed over the axes that were broadcast.
PHI_API std::tuple<phi::Tensor, phi::Tensor> send_ue_recv_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::string& message_op = "ADD", const std::string& reduce_op = "SUM");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> send_ue_recv_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& src_index, const phi::Tensor& dst_index, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& message_op = "ADD",
    const std::string& reduce_op = "SUM");

}  // namespace phi
