import pytest

from codegen.check.definitions import Definitions
from codegen.diagnostics import SpecError

KERNEL = "template <typename T, typename C>\nvoid FooKernel(const C& ctx, DenseTensor* out) {}\n"


def find(gen, *texts, func="FooKernel", scope=("my",)):
    sources = [gen.save(text, f"{i}.cc") for i, text in enumerate(texts)]
    found = Definitions(sources, str(gen.root / "phi/infermeta/stock.h")).find(func, scope)
    return found.qualified_name, found.file


@pytest.mark.parametrize(
    "noise",
    [
        "// void FooKernel() {\n",
        "// continued \\\n void FooKernel() {\n",
        "/* }\n void FooKernel() { */",
        "#define OPEN \\\n {\n",
        "#endif /* two\n { lines */\n",
        '#include "a/*.h"\n',
        'auto s = "\\" { //";',
        'auto s = R"--(" )" {\n)--";',
        "char a = '{', b = '\"', c = '\\'';",
        "auto c = u8'{';",
        "int n = 0xA'B; struct S { char c = '{'; };",
        "struct S { void FooKernel() {} };",
        "void Other() { FooKernel(); }",
        "void FooKernel(int);",
        "void FooKernel(std::vector<int> v = {});",
        "namespace alias = std; using namespace std;",
        "namespace { void FooKernel() {} }",
    ],
)
def test_only_a_definition_counts(gen, noise):
    decoy = f"namespace my {{\n{noise}\n}}"
    real = f"namespace my {{\n{noise}\n{KERNEL}}} /* end */"
    assert find(gen, decoy, real) == ("my::FooKernel", "1.cc")


def test_a_source_saved_on_windows(gen):
    text = f"\ufeff#define A \\\n {{\nnamespace my\n{{\n{KERNEL}}}".replace("\n", "\r\n")
    assert find(gen, text.encode() + b"// caf\xe9") == ("my::FooKernel", "0.cc")


def test_the_nearest_namespace_wins(gen):
    texts = (KERNEL, f"namespace my {{ {KERNEL} }}", f"namespace my::sparse {{ {KERNEL} }}")
    assert find(gen, *texts) == ("my::FooKernel", "1.cc")
    assert find(gen, *texts, scope=("my", "sparse")) == ("my::sparse::FooKernel", "2.cc")
    assert find(gen, *texts, func="sparse::FooKernel") == ("my::sparse::FooKernel", "2.cc")


def test_a_projects_function_hides_a_stock_one(gen):
    name = "UnchangedInferMeta"
    assert find(gen, func=name)[0] == f"phi::{name}"
    assert find(gen, f"void my::{name}() {{}}", func=name) == (f"my::{name}", "0.cc")


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["void FoKernel() {}"], r"no source file defines .* \(did you mean 'FoKernel'\?\)"),
        ([KERNEL, KERNEL], "defined more than once: FooKernel in 0.cc and FooKernel in 1.cc"),
        ([f"namespace {{ {KERNEL} }}"], "in 0.cc is in an unnamed namespace"),
    ],
)
def test_no_single_definition(gen, texts, message):
    with pytest.raises(SpecError, match=message):
        find(gen, *texts)


def test_a_kernel_is_instantiated_for_its_dtypes_beside_its_source(gen):
    spec = gen.entry(
        args="(Tensor x, float k)",
        infer_meta="{func: UnchangedInferMeta, param: x}",
        kernel="{func: foo}",
        dtypes="[int8, float64]",
    )
    assert gen.generate(spec).errors == [
        "ops.yaml:5: op 'f': no source file defines 'void FooKernel(...)'"
    ]
    files = gen.files(spec, "--sources", gen.save(KERNEL, "foo.cc"), gen.save("", "other.cc"))
    assert files["skipped_sources.txt"] == "foo.cc\n"
    source = "".join(files["my/instances/foo.instances.cc"].split())
    parameters = "(constphi::CPUContext&,constphi::DenseTensor&,double,phi::DenseTensor*);"
    assert source.endswith(
        "".join(
            f"templatevoidFooKernel<{t},phi::CPUContext>{parameters}" for t in ("int8_t", "double")
        )
    )
