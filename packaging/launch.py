"""The bundle's entry point. The name that it is started under picks the program."""

import sys
from pathlib import Path

if Path(sys.argv[0]).stem == "psobp":
    from psobp_engine.cli.main import main
else:
    from psobp_desktop.main import main

sys.exit(main())
