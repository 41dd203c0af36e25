import sys

from psobp_desktop.shell.main import main

sys.exit(main())
