import sys

from psobp_desktop.main import main

sys.exit(main())
