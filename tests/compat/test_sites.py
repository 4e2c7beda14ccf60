"""Whole sites upgrade unnoticed. tests/cluster has the other sites, PostgreSQL and the kills."""

import pytest

from tests.compat import upgrading


@pytest.mark.parametrize("name", ["1.0.0-edited", "2.0.0-school"])
def test_users_see_what_they_saw_before_the_upgrade(name, empty_site):
    upgrading.check_everything(name, upgrading.restore(name, empty_site()))
