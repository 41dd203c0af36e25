import pytest

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.addresses import Backend, backend_of, without_password


def test_addresses_are_stored_without_passwords():
    stored = without_password("oracle://me:secret@db/?password=secret&service_name=x")
    assert stored == "oracle://me@db/?service_name=x"


@pytest.mark.parametrize("scheme", ["mysql", "mariadb", "mysql+mysqldb"])
def test_mysql_and_mariadb_are_read_alike(scheme):
    assert backend_of(f"{scheme}://me@db/clinic") is Backend.MYSQL


def test_another_kind_of_database_is_refused_with_those_that_work():
    with pytest.raises(Refusal, match="mysql://user@host/database"):
        backend_of("mssql://me@db/clinic")
