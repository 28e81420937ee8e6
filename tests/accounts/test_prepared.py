from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from accounts.database.prepared import prepared
from accounts.models import Block, User


def by_name(name):
    return User.objects.filter(username=name).values_list("pk", flat=True)


def test_it_is_built_once_and_reads_afresh(ala, borys):
    built = []
    find = prepared(lambda name: built.append(name) or by_name(name))
    assert (find("Ala"), find("Борис"), find("Nobody")) == ([ala.user.pk], [borys.user.pk], [])
    User.objects.filter(pk=ala.user.pk).update(username="Ola")
    assert (find("Ala"), len(built)) == ([], 1)


@pytest.mark.parametrize("text", ["%s", "%", "' OR '1'='1", "IN (%s /* a list */)"])
def test_a_text_stays_a_text(ala, text):
    assert prepared(by_name)(text) == []


def test_lists_of_any_length_mix_with_constants_and_times(ala, borys, cezary):
    @prepared
    def find(names, ids, before):
        users = User.objects.filter(pk__in=ids, is_active=True, date_joined__lt=before)
        return users.exclude(username__in=names).order_by("pk").values_list("username", flat=True)

    ids, soon = {one.user.pk for one in (ala, borys, cezary)}, timezone.now() + timedelta(seconds=1)
    assert find([], ids, soon) == ["Ala", "Борис", "Cezary"]
    assert find(["Борис", 'a "b", c\\'], ids, soon) == ["Ala", "Cezary"]
    assert find([], [], soon) == find([], ids, ala.user.date_joined) == []
    assert find([], range(100_000), soon) == ["Ala", "Борис", "Cezary"]


def test_rows_are_what_the_orm_makes_of_them(ala, borys, django_assert_num_queries):
    Block.objects.create(by=ala.user, blocked=borys.user)
    find = prepared(lambda by: Block.objects.filter(by=by).select_related("blocked"))
    with django_assert_num_queries(1):
        [block] = find(ala.user.pk)
    assert vars(block.blocked) | {"_state": None} == vars(User.objects.get(pk=borys.user.pk)) | {
        "_state": None
    }


@pytest.mark.django_db(transaction=True)
def test_threads_share_neither_values_nor_connections(ala, borys):
    find = prepared(by_name)

    def often(name):
        try:
            return {pk for _ in range(50) for pk in find(name)}
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(often, ["Ala", "Борис"])) == [{ala.user.pk}, {borys.user.pk}]
