"""The bundle's entry point. The name that it is started under picks the program."""

import sys
from pathlib import Path
from types import ModuleType

# pyqtgraph imports Qt's 10 MB of OpenGL bindings, but calls them only if asked to draw with OpenGL.
for name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name])["QOpenGLWidget"] = type("QOpenGLWidget", (), {})

if Path(sys.argv[0]).stem == "psobp":
    from psobp_engine.cli.main import main
else:
    from psobp_desktop.shell.main import main

sys.exit(main())
