from ballorcs_tools.cli import main

main()
