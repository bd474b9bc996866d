from tests.rulebook.conftest import campaign, desk, second_desk  # noqa: F401
