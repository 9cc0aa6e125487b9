"""The bundled adapters. Each runs as `python -m spades_conformance.adapters.NAME`."""
