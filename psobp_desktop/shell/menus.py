"""Where each action sits in the menu bar."""

from PySide6.QtWidgets import QMenuBar

from psobp_desktop.runtime.language import tr
from psobp_desktop.shell.actions import Actions


def add_menus(bar: QMenuBar, actions: Actions) -> None:
    file_menu = bar.addMenu(tr("&File"))
    file_menu.addActions([actions.open, actions.add_files])
    file_menu.addActions([actions.open_sample, actions.open_equation, actions.import_query])
    file_menu.addAction(actions.check_model)
    file_menu.addSeparator()
    file_menu.addActions([actions.save_project, actions.save_project_as])
    file_menu.addActions([actions.change_password, actions.export_table])
    file_menu.addActions([actions.save_setup, actions.apply_setup])
    file_menu.addSeparator()
    file_menu.addActions([actions.close, actions.quit])

    edit_menu = bar.addMenu(tr("&Edit"))
    edit_menu.addActions([actions.undo, actions.redo])
    actions.show_only_for_projects(edit_menu.menuAction())

    view_menu = bar.addMenu(tr("&View"))
    # In both languages, so that it can be found by someone who cannot read the present one.
    view_menu.addMenu("Language / 语言").addActions(actions.languages)
    view_menu.addMenu(tr("Appearance")).addActions(actions.appearances)

    help_menu = bar.addMenu(tr("&Help"))
    help_menu.addActions([actions.manual, actions.about])
