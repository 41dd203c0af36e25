from driver import retype
from invent import CASES
from PySide6.QtWidgets import QMessageBox


def test_a_saved_set_up_reads_next_months_export(app, data, tmp_path):
    data.grid.select_column(5)
    retype(data.panel.fields["missing_codes"], "146")
    data.panel.role.choose("unused")
    app.file = tmp_path / "setup.json"
    app.menu("Save column set-up")
    app.open(CASES / "tables" / "legacy.xls")
    app.menu("Apply a saved set-up")
    assert app.document.table["高压值"].setup.missing_codes == ("146",)
    assert app.document.roles.unused == ("高压值",)


def test_unsaved_work_prompts_and_stays_if_it_cannot_be_saved(app, data, tmp_path):
    data.grid.delete_rows()
    app.reply = QMessageBox.StandardButton.Cancel
    assert not app.window.close()
    app.reply = QMessageBox.StandardButton.Save
    app.file = tmp_path / "no folder" / "p"
    assert not app.window.close()
    app.file = tmp_path / "p"
    app.menu("Close")
    assert len(app.open(tmp_path / "p.psobproj").document.table) == 59
