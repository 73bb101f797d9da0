import pytest
from downstream import BUILD, ROOT, install_and_move, run


@pytest.fixture(scope="session")
def build():
    """The developer's build folder, with the library up to date."""
    if not (BUILD / "build.ninja").exists():
        run("cmake", "--preset", "dev", cwd=ROOT)
    run("cmake", "--build", BUILD, "--target", "phi")
    return BUILD


@pytest.fixture(scope="session")
def prefix(build, tmp_path_factory):
    """An install that is no longer where it was installed."""
    return install_and_move(build, tmp_path_factory.mktemp("install"))
