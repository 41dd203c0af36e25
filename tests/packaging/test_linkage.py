"""The check that a built app holds every library that it needs, and none of the system's."""

import pytest


@pytest.fixture
def faults(script, monkeypatch, tmp_path):
    """Lay out Windows libraries, each with those that it imports, and list what is wrong."""
    linkage = script("linkage")

    def faults_of(imports, header=b"MZ"):
        for name in imports:
            (tmp_path / name).write_bytes(header)
        monkeypatch.setattr(linkage, "_imports", lambda path: imports[path.name])
        return list(linkage.faults_in(tmp_path))

    return faults_of


def test_libraries_of_the_app_and_of_windows_are_found_in_any_letter_case(faults):
    imports = {"psobp.exe": ["KERNEL32.dll", "VCRUNTIME140.dll"], "vcruntime140.dll": []}
    assert faults(imports) == []


def test_a_missing_library_is_named_with_what_needs_it(faults):
    assert faults({"_sqlite3.pyd": ["sqlite3.dll"]}) == [
        "_sqlite3.pyd needs sqlite3.dll, which is missing."
    ]


def test_the_cpp_runtime_is_not_taken_for_part_of_windows(faults):
    assert len(faults({"llvmlite.dll": ["MSVCP140.dll"]})) == 1


@pytest.mark.parametrize("name", ["icuuc.dll", "mscms.dll", "ucrtbase.dll"])
def test_a_stand_in_must_not_ship(faults, name):
    assert faults({name: []}) == [f"{name} belongs to Windows or Wine, and must not ship."]


def test_one_of_wines_own_libraries_is_known_by_its_mark(faults):
    header = b"MZ".ljust(64, b"\0") + b"Wine builtin DLL"
    assert "must not ship" in faults({"msvcp140.dll": []}, header)[0]
