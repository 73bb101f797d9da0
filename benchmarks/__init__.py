"""phi against its peers. Run it with tools/bench."""
