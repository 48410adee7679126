from wingroot.cli.main import main

main()
