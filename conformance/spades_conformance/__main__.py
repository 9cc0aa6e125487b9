from spades_conformance.cli import main

main()
