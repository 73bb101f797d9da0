"""The convolutions of ResNet-18 on 224 x 224 images, from Python, in float32.

Each of phi's layouts is compared with the quicker of those of PyTorch, which calls oneDNN. Both
libraries get a filter that is not packed, and allocate their results.
"""

import statistics
from dataclasses import dataclass

import numpy as np

from benchmarks.report import print_header, print_row, speed_up
from benchmarks.timing import Settings, Timing, in_python, keep_freed_memory, race

BATCHES = (1, 8)
LAYOUTS = ("NCHW", "NHWC")


@dataclass(frozen=True)
class Layer:
    size: int
    inputs: int
    outputs: int
    taps: int
    stride: int

    def __str__(self) -> str:
        window = f"{self.taps}x{self.taps}/{self.stride}"
        return f"{window} on {self.size}x{self.size}, {self.inputs} to {self.outputs}"


LAYERS = [Layer(224, 3, 64, 7, 2), Layer(56, 64, 64, 3, 1)] + [
    layer
    for size, channels in ((56, 64), (28, 128), (14, 256))
    for layer in (
        Layer(size, channels, 2 * channels, 3, 2),
        Layer(size, channels, 2 * channels, 1, 2),
        Layer(size // 2, 2 * channels, 2 * channels, 3, 1),
    )
]


def run(settings: Settings, name_filter: str) -> None:
    keep_freed_memory()
    columns = [f"{kind} {layout}" for kind in ("phi", "torch", "speed-up") for layout in LAYOUTS]
    print_header("conv2d: batch x layer (microseconds)", ["", *columns])
    for batch in BATCHES:
        speed_ups = []
        for layer in LAYERS:
            if name_filter not in (name := f"{batch} x {layer}"):
                continue
            timings = _race(settings, batch, layer)
            times = [timing.median for timing in timings.values()]
            peers = {peer: timing for peer, timing in timings.items() if "torch" in peer}
            speed_ups.append(
                [
                    speed_up(f"conv2d, {layout}", {"phi": timings[f"phi {layout}"], **peers})
                    for layout in LAYOUTS
                ]
            )
            print_row(
                [name, *(f"{t * 1e6:.0f}" for t in times), *(f"{s:.2f}" for s in speed_ups[-1])]
            )
        if speed_ups:
            means = map(statistics.geometric_mean, zip(*speed_ups, strict=True))
            print_row(["geometric mean", *[""] * 4, *(f"{mean:.2f}" for mean in means)])


def _race(settings: Settings, batch: int, layer: Layer) -> dict[str, Timing]:
    import torch
    from torch.nn.functional import conv2d

    import phiops as phi

    random = np.random.default_rng(1)
    images = random.random((batch, layer.inputs, layer.size, layer.size), np.float32)
    weights = random.random((layer.outputs, layer.inputs, layer.taps, layer.taps), np.float32)
    stride, padding = layer.stride, layer.taps // 2
    first, last, ours = map(phi.asarray, (images, images.transpose(0, 2, 3, 1).copy(), weights))
    x, w = torch.from_numpy(images), torch.from_numpy(weights)
    x_last, w_last = (t.contiguous(memory_format=torch.channels_last) for t in (x, w))
    contenders = {
        "phi NCHW": in_python(lambda: phi.conv2d(first, ours, [stride], [padding])),
        "phi NHWC": in_python(
            lambda: phi.conv2d(last, ours, [stride], [padding], data_format="NHWC"),
            lambda out: out.numpy().transpose(0, 3, 1, 2),
        ),
        "torch NCHW": in_python(lambda: conv2d(x, w, None, stride, padding)),
        "torch NHWC": in_python(lambda: conv2d(x_last, w_last, None, stride, padding)),
    }
    expected = conv2d(x.double(), w.double(), None, stride, padding).numpy()
    return race(contenders, expected, 1e-5 * expected, settings.rounds)
