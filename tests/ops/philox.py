"""The random ops in NumPy, as docs/random.md defines them."""

import math

import numpy as np

LOW = 0xFFFFFFFF
UNIFORM, GAUSSIAN, DROPOUT, RANDINT, RANDPERM = range(5)
BERNOULLI, MULTINOMIAL, EXPONENTIAL, TRUNCATED_GAUSSIAN = range(5, 9)


def philox(seed, index, stream):
    """Philox4x32-10: a row of four words for each of the uint64 `index`."""
    k0, k1 = seed & LOW, seed >> 32 & LOW
    streams = np.full_like(index, stream)
    x0, x1, x2, x3 = index & LOW, index >> 32, streams & LOW, streams >> 32
    for _ in range(10):
        a, b = x0 * 0xD2511F53, x2 * 0xCD9E8D57
        x0, x1, x2, x3 = b >> 32 ^ x1 ^ k0, b & LOW, a >> 32 ^ x3 ^ k1, a & LOW
        k0, k1 = (k0 + 0x9E3779B9) & LOW, (k1 + 0xBB67AE85) & LOW
    return np.stack([x0, x1, x2, x3], axis=1).astype("<u4")


def draws(seed, stream, count, *, wide=False, offset=0):
    words = philox(seed, offset + np.arange(count, dtype=np.uint64), stream).ravel()
    return (words.view("<u8") if wide else words)[:count]


def fraction(bits, width):
    return (bits >> 8 * bits.itemsize - width) / 2.0**width


def unit_uniform(shape, seed, *, wide=False, offset=0):
    bits = draws(seed, UNIFORM, math.prod(shape), wide=wide, offset=offset)
    return fraction(bits, 53 if wide else 24).reshape(shape)


def standard_gaussian(shape, seed, *, wide=False, offset=0):
    """In long double."""
    count = math.prod(shape)
    a, b = draws(seed, GAUSSIAN, count + count % 2, wide=wide, offset=offset).reshape(-1, 2).T
    u = fraction(a | 2, 63) if wide else fraction(a | 2, 31).astype(np.float32)
    radius = np.sqrt(-2 * np.log(u.astype(np.longdouble)))
    angle = 2 * np.arccos(np.longdouble(-1)) * (fraction(b, 53 if wide else 24) - 0.5)
    pairs = np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1)
    return pairs.ravel()[:count].reshape(shape)


def standard_exponential(count, seed, stream, *, wide):
    bits = draws(seed, stream, count, wide=wide) | 2
    u = fraction(bits, 63) if wide else fraction(bits, 31).astype(np.float32)
    return -np.log(np.minimum(u, np.nextafter(u.dtype.type(1), 0)).astype(np.float64))


def kept(shape, seed, p, *, offset=0):
    return fraction(draws(seed, DROPOUT, math.prod(shape), offset=offset), 31).reshape(shape) >= p
