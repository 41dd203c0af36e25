from databases import any_database, any_server, mariadb, postgres

__all__ = ["any_database", "any_server", "mariadb", "postgres"]
