import pytest

from cluster import Cluster, Corpus


@pytest.fixture(scope="session")
def short_corpus(tmp_path_factory):
    return Corpus(tmp_path_factory.mktemp("short"), 3_000)


@pytest.fixture(scope="session")
def long_corpus(tmp_path_factory):
    return Corpus(tmp_path_factory.mktemp("long"), 60_000)


@pytest.fixture
def cluster(tmp_path, short_corpus):
    with Cluster(tmp_path, short_corpus) as roles:
        yield roles
