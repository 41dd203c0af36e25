"""The bundle's entry point. The name that it is started under picks the program."""

import sys
from pathlib import Path
from types import ModuleType

from psobp_engine.storage import age_process

if sys.argv[1:] == [age_process.OPTION]:
    sys.exit(age_process.main())

# pyqtgraph imports Qt's 10 MB of OpenGL bindings, but calls them only if asked to draw with OpenGL.
# The bundle leaves them out, and empty modules stand in, with the one class that it looks up.
for name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
    stand_in = ModuleType(name)
    vars(stand_in)["QOpenGLWidget"] = type("QOpenGLWidget", (), {})
    sys.modules[name] = stand_in

# Windows finds a program in any letter case, and passes on the name as it was typed.
if Path(sys.argv[0]).stem.casefold() == "psobp":
    from psobp_engine.cli.main import main
else:
    from psobp_desktop.shell.main import main

sys.exit(main())
