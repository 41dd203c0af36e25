from zipfile import ZipFile

import pytest


@pytest.fixture
def app(tmp_path):
    folder = tmp_path / "psobp"
    (folder / "manual" / "docs").mkdir(parents=True)
    (folder / "manual" / "docs" / "a$b.md").write_text("a page")
    (folder / "psobp.exe").write_text("a program")
    return folder


def test_the_uninstaller_names_each_file_and_empties_no_folder(script, app):
    assert script("windows_packages").removals(app).splitlines() == [
        r'Delete "$INSTDIR\psobp.exe"',
        r'Delete "$INSTDIR\manual\docs\a$$b.md"',
        r'RMDir "$INSTDIR\manual\docs"',
        r'RMDir "$INSTDIR\manual"',
    ]


def test_the_zip_unpacks_into_one_folder(script, app):
    packages = script("windows_packages")
    packages.build_zip(app, "1.0")
    with ZipFile(packages.zip_path(app, "1.0")) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {"psobp"}
        assert archive.read("psobp/psobp.exe") == b"a program"
