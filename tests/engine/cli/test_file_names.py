"""Files whose names are not UTF-8, as they come out of an archive made on Windows."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from invent_visits import yearly_visits

from psobp_engine.cohort.roles import Roles
from psobp_engine.storage.model_file import load_model
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project
from psobp_engine.tables.reading import read_table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems' names are Unicode")

IN_GBK = "体检".encode("gbk").decode(errors="surrogateescape")


def test_its_table_is_saved_as_a_project(psobp):
    table = read_table(Path("cases.csv").rename(f"{IN_GBK}.csv"))
    save_project(Project(table, Roles()), Path(f"{IN_GBK}.psobproj"))
    assert load_project(Path(f"{IN_GBK}.psobproj")).table.name == "体检.csv"


def test_combined_files_are_named_in_the_source_column(psobp):
    visits = yearly_visits(30)
    visits.iloc[::2].to_csv(f"{IN_GBK}a.csv", index=False)
    visits.iloc[1::2].to_csv(f"{IN_GBK}b.csv", index=False)
    psobp.run(f"export {IN_GBK}a.csv {IN_GBK}b.csv --out all.xlsx")
    assert "体检a" in " ".join(read_table(Path("all.xlsx"))["source"].cells.tolist())


def test_a_note_typed_in_another_encoding_is_saved_in_the_model(psobp):
    psobp.train(f"--population {IN_GBK} --set folds=2 --set epochs=5")
    assert load_model(Path("m.psobp")).population_note == "体检"


def test_a_refusal_names_it_readably(psobp):
    assert "体检.csv" in psobp.refusal(f"inspect {IN_GBK}.csv")


def test_such_a_database_opens(psobp):
    with closing(sqlite3.connect(f"{IN_GBK}.db")) as database:
        database.executescript("create table t (age); insert into t values (41), (52);")
    psobp.run(f"export {IN_GBK}.db --query 'select * from t' --out t.csv")
    assert len(read_table(Path("t.csv"))) == 2
