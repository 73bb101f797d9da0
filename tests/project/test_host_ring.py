"""phi::distributed from an install."""

from downstream import ROOT, Project, run

from tests.distributed import launch

pytestmark = launch.needs_mpi


def test_a_host_with_its_own_use_for_mpi(prefix, tmp_path):
    project = Project(ROOT / "tests/project/host_ring", tmp_path, prefix, "-GNinja")
    project.configure()
    project.build()
    assert sorted(launch.run(3, project.binary / "host_ring").splitlines()) == [
        *("0: 4 6 7", "1: 2 6 7", "2: 4 6 7"),
        *["distributed.barrier: MPI has been finalized"] * 3,
    ]


def test_only_the_pack_links_mpi(prefix):
    (core,), (pack,) = (prefix.rglob(f"lib{name}.so") for name in ("phi", "phi_distributed"))
    assert "libmpi" not in run("readelf", "--dynamic", core)
    assert "libmpi" in run("readelf", "--dynamic", pack)
