"""Discord's gateway and REST API on 127.0.0.1, for the tests and benchmarks that need a real bot process."""
