"""Which file serves which back end, and what is generated for it."""

from pathlib import Path

import pytest

SPEC = """\
- op: foo
  args: (Tensor x)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta}
  kernel: {func: foo, backends: [cpu, gpu]}
  dtypes: {cpu: [float32, float64], gpu: [float16]}
"""
KERNEL = "template <typename T, typename C>\nvoid FooKernel(const C& ctx, DenseTensor* out) {}\n"


def generate(gen, names, *options):
    sources = [gen.save(KERNEL, name) for name in names]
    return gen.generate(SPEC, "--sources", *sources, *options)


def instances():
    return {path.name: path.read_text() for path in Path("out/my/instances").iterdir()}


def test_each_back_end_gets_its_own_dtypes_from_its_own_file(gen):
    assert generate(gen, ["foo.cc", "foo.cu"], "--with-cuda").errors == []
    cpu, gpu = (instances()[f"foo.instances.{suffix}"] for suffix in ("cc", "cu"))
    assert cpu.count("template void FooKernel<") == 2
    assert "GPUContext" not in cpu
    assert "#define FooKernel FooKernelOnGpu" in gpu
    assert gpu.count("template void ") == 1
    assert "FooKernelOnGpu<phi::float16, phi::GPUContext>" in gpu


def test_a_file_for_any_back_end_serves_both_and_builds_without_cuda(gen):
    assert generate(gen, ["foo.any.cc"], "--with-cuda").errors == []
    (text,) = instances().values()
    always, with_cuda = text.split("#ifdef PHI_WITH_CUDA")
    assert "FooKernel<float, phi::CPUContext>" in always
    assert "GPUContext" not in always
    assert "FooKernel<phi::float16, phi::GPUContext>" in with_cuda


def test_a_cpu_kernel_is_never_taken_for_the_gpu(gen):
    (error,) = generate(gen, ["foo.cc"], "--with-cuda").errors
    assert error == "ops.yaml:5: op 'foo': no .cu or .any.cc file defines 'void FooKernel(...)'"


@pytest.mark.parametrize("names", [["foo.cc"], ["foo.cc", "foo.cu"]])
def test_without_cuda_a_gpu_kernel_is_optional(gen, names):
    assert generate(gen, names).errors == []
    assert ("foo.instances.cu" in instances()) == ("foo.cu" in names)


def test_variants_that_name_one_function_share_it(gen):
    variants = (
        "foo{sparse_coo, sparse_coo -> sparse_coo}, foo{sparse_csr, sparse_coo -> sparse_csr}"
    )
    spec = gen.entry(
        args="(Tensor x, Tensor y)", infer_meta="{func: ElementwiseInferMeta}", dtypes="float32"
    )
    gen.files(f"{spec}  kernel:\n    func: {variants}\n", "--sources", gen.save(KERNEL, "foo.cc"))
    (text,) = instances().values()
    assert text.count("template void ") == 1
    assert "const phi::SparseTensor&, const phi::SparseCooTensor&, phi::SparseTensor*)" in " ".join(
        text.split()
    )
