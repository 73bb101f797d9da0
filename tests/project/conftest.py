import pytest
from downstream import BUILD, ROOT, install_and_move, run, setting


@pytest.fixture(scope="session")
def build():
    """The developer's build folder, with the library up to date."""
    if not (BUILD / "build.ninja").exists():
        run("cmake", "--preset", "dev", cwd=ROOT)
    targets = ["phi", *["phi_distributed"] * (setting("PHI_WITH_MPI") == "ON")]
    run("cmake", "--build", BUILD, "--target", *targets)
    return BUILD


@pytest.fixture(scope="session")
def prefix(build, tmp_path_factory):
    """An install that is no longer where it was installed."""
    return install_and_move(build, tmp_path_factory.mktemp("install"))
