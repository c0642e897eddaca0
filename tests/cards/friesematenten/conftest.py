import pytest

import cardwright


@pytest.fixture(scope="session")
def friesematenten():
    return cardwright.load("friesematenten")


@pytest.fixture
def written(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write
