"""The notices that packaging/licences.py puts in a built app."""

from importlib.metadata import Distribution, distribution

import pytest


@pytest.fixture
def licences(script):
    return script("licences")


def make_files(folder, *paths):
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(f"the text of {path}")


@pytest.mark.parametrize(
    ("library", "notice"),
    [
        ("PySide6/Qt/lib/libicudata.so.73", "ICU"),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", "PySide6_Essentials"),
        ("PySide6/plugins/platforms/qwindows.dll", "PySide6_Essentials"),
        ("psycopg_binary.libs/libgssapi_krb5-923083ce.so.2.2", "Kerberos"),
        ("psycopg_binary.libs/libcrypt-bc2db45e.so.1", "libxcrypt"),
        ("psycopg_binary.libs/libcrypto-68d0580c.so.3", "OpenSSL"),
        ("psycopg_binary.libs/libssl-3-x64-edbd0ce2857ced4aacd79df6ec88e8b9.dll", "OpenSSL"),
        ("libpython3.11.so.1.0", "Python"),
        ("python313.dll", "Python"),
        ("ffi-8.dll", "libffi"),
        ("libmpdec-4.dll", "mpdecimal"),
        ("sqlite3.dll", "SQLite"),
        ("VCRUNTIME140_1.dll", "Visual-C++-runtime"),
        ("shiboken6/concrt140.dll", "Visual-C++-runtime"),
        ("numpy.libs/msvcp140-a4c2229bdc2a2a630acdc095b4d86008.dll", "Visual-C++-runtime"),
    ],
)
def test_a_library_is_known_under_each_systems_name_for_it(licences, library, notice):
    assert notice in licences.notices_for(f"_internal/{library}")


def test_an_app_gets_the_notices_of_its_own_libraries(licences, tmp_path):
    make_files(tmp_path, "_internal/python313.dll", "_internal/libkrb5.so.3", "_internal/a.abi3.so")
    folder = tmp_path / "licences"
    licences.main(folder)
    assert "Massachusetts Institute" in (folder / "Kerberos.txt").read_text("utf-8")
    assert "PYTHON SOFTWARE FOUNDATION" in (folder / "Python.txt").read_text("utf-8")
    assert "libkrb5.so.3: Kerberos.txt" in (folder / "LIBRARIES.txt").read_text("utf-8")
    assert (folder / "Expat.txt").is_file()
    assert not (folder / "ICU.txt").exists()


@pytest.mark.parametrize(
    "library", ["libreadline.so.8", "pillow.libs/libzip-0066295b.so.5", "icuuc.dll", "ucrtbase.dll"]
)
def test_an_unknown_library_fails_the_build_by_name(licences, tmp_path, library):
    make_files(tmp_path, library)
    with pytest.raises(SystemExit, match=library):
        licences.main(tmp_path / "licences")
    assert not (tmp_path / "licences").exists()


def test_a_known_library_fails_the_build_if_its_notice_is_gone(licences, tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "distributions", list)
    make_files(tmp_path, "llvmlite.dll")
    with pytest.raises(SystemExit, match="llvmlite"):
        licences.main(tmp_path / "licences")


@pytest.mark.parametrize("package", ["psycopg-binary", "numpy", "pillow", "llvmlite"])
def test_every_library_in_the_pinned_wheels_is_known(licences, tmp_path, package):
    files = [str(file) for file in distribution(package).files]
    make_files(tmp_path, *(file for file in files if ".libs/" in file or "/binding/" in file))
    licences.main(tmp_path / "licences")
    index = (tmp_path / "licences" / "LIBRARIES.txt").read_text("utf-8")
    assert len(index.splitlines()) == len(licences.libraries_in(tmp_path))


@pytest.mark.parametrize("place", ["LICENSE_PYTHON.txt", "LICENSE.txt", "lib/LICENSE.txt"])
def test_pythons_licence_is_found_wherever_it_came_from(licences, tmp_path, place):
    make_files(tmp_path, place)
    assert licences.python_licence(tmp_path, tmp_path / "lib") == tmp_path / place


def test_a_python_with_no_licence_fails_the_build(licences, tmp_path):
    with pytest.raises(SystemExit, match="Python's licence"):
        licences.python_licence(tmp_path, tmp_path / "lib")


def test_a_packages_notices_for_the_work_of_others_are_kept(licences, tmp_path):
    notices = ["a.dist-info/licenses/HAVEN_MIT", "a/THIRD_PARTY_LICENSES.txt"]
    make_files(tmp_path, *notices, "a/licence.py")
    (tmp_path / "a.dist-info" / "METADATA").write_text("Name: a\nVersion: 1\n")
    (tmp_path / "a.dist-info" / "RECORD").write_text("\n".join([*notices, "a/licence.py"]))
    text = licences.licence_of(Distribution.at(tmp_path / "a.dist-info"))
    assert notices[0] in text
    assert notices[1] in text
    assert "licence.py" not in text
