"""What passes a limit is refused by a generator that has little memory and time."""

import resource
import subprocess
import sys

import pytest

ENTRY = "- op: f{}\n  args: (Tensor x)\n  output: Tensor(out)\n  {}\n"


def entry(line, number=""):
    return ENTRY.format(number, line)


def laughs():
    levels = (f"&a{i + 1} [{', '.join([f'*a{i}'] * 10)}]" for i in range(30))
    return entry(f"traits: [&a0 ha, {', '.join(levels)}]\n  formula: x")


def shared_doc():
    first = entry(f"doc: &long {'word ' * 40_000}\n  formula: x")
    return first + "".join(entry("doc: *long\n  formula: x", i) for i in range(200))


def doubling(key):
    first = entry(f"{key}: x + 1", 0)
    return first + "".join(entry(f"{key}: f{i}(f{i}(x))", i + 1) for i in range(60))


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (lambda: "#" * (17 << 20), "a spec may hold 16 MiB at most"),
        (laughs, "with its aliases expanded, a spec may hold 16 MiB at most"),
        (shared_doc, "with its aliases expanded, a spec may hold 16 MiB at most"),
        (lambda: entry("doc: " + "[" * 100_000), "nested too deeply"),
        (lambda: entry(f"formula: {'(' * 100_000}x{')' * 100_000}"), "more than 2000 tokens"),
        (lambda: entry(f"invoke: {'relu(' * 101}x{')' * 101}"), "100"),
        (lambda: doubling("formula"), "1000 steps"),
        (lambda: entry("formula: x * 9 ** 9 ** 9 ** 9"), "a whole exponent from 1 to 16"),
        (lambda: doubling("invoke"), None),
        (lambda: entry(f"formula: {'tanh(' * 300}x{')' * 300}"), None),
    ],
)
def test_limits(gen, spec, cause):
    done = subprocess.run(
        [sys.executable, "-m", "codegen", "check", gen.save(spec())],
        env={"PYTHONPATH": str(gen.root)},
        preexec_fn=cap,
        capture_output=True,
        text=True,
    )
    if cause is None:
        assert (done.returncode, done.stderr) == (0, "")
    else:
        assert done.returncode == 1
        assert done.stderr.startswith("ops.yaml:")
        assert cause in done.stderr.splitlines()[0]
