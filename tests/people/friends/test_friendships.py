import pytest

from games.models import FriendRequest, Friendship
from games.people.friends import friendships
from games.people.moderation.suspension import reinstate, suspend
from games.people.personal_data.erasure import erase
from tests.cast import text
from tests.people.friends.circle import about, accounts, befriend, friends_of, link_to, told


def test_friendship_takes_both_and_each_is_told_once(ala, borys):
    for _ in range(2):
        assert "request is sent" in about(ala, "friend", borys)
    assert "no longer open" in about(ala, "friend/accept", borys)  # nobody accepts their own
    assert (friends_of(ala), told(ala), told(borys)) == (set(), [], ["friend_requested"])
    assert "Ala wants to add you" in text(borys.get("/notices/"))
    for _ in range(2):
        assert "are now friends" in about(borys, "friend/accept", ala)
    assert (friends_of(ala), friends_of(borys)) == ({"Борис"}, {"Ala"})
    assert (told(ala), told(borys)) == (["friend_accepted"], [])


def test_a_request_that_is_seen_on_the_page_is_not_mailed(ala, borys):
    about(ala, "friend", borys)
    assert borys.user.notices.get().deliveries.exists()
    assert "/players/Ala/friend/accept/" in text(borys.get("/community/"))
    assert not borys.user.notices.get(read=True).deliveries.exists()


def test_two_who_ask_each_other_are_friends(ala, borys):
    about(ala, "friend", borys)
    assert "are now friends" in about(borys, "friend", ala)
    assert friends_of(ala) == {"Борис"}
    assert not FriendRequest.objects.exists()


def test_a_withdrawn_request_leaves_no_notice_and_cannot_be_accepted(ala, borys):
    about(ala, "friend", borys)
    about(ala, "friend/withdraw", borys)
    assert told(borys) == []
    assert "no longer open" in about(borys, "friend/accept", ala)


def test_a_no_holds_for_a_month(time, ala, borys):
    about(ala, "friend", borys)
    about(borys, "friend/decline", ala)
    about(ala, "friend/withdraw", borys)  # which must not wipe it out
    friendships.clean_up()
    assert "cannot be added" in about(ala, "friend", borys)
    assert told(ala) == told(borys) == []
    time.passes(days=31)
    friendships.clean_up()
    assert not FriendRequest.objects.exists()


def test_whoever_declined_can_ask_in_turn(ala, borys):
    about(ala, "friend", borys)
    about(borys, "friend/decline", ala)
    about(borys, "friend", ala)
    assert friends_of(ala) == set()
    assert "are now friends" in about(ala, "friend/accept", borys)


def test_an_ignored_request_runs_out_with_its_notice(time, ala, borys):
    about(ala, "friend", borys)
    for days, left in ((59, 1), (2, 0)):
        time.passes(days=days)
        friendships.clean_up()
        assert FriendRequest.objects.count() == len(told(borys)) == left


PARTINGS = {
    "unfriending": lambda ala, borys: about(borys, "unfriend", ala),
    "a block": lambda ala, borys: about(borys, "block", ala),
    "deletion": lambda ala, borys: erase(borys.user),
}


@pytest.mark.parametrize("parting", PARTINGS)
def test_a_friendship_ends_for_both_with_its_notice(ala, borys, cezary, parting):
    befriend(ala, borys, cezary)
    PARTINGS[parting](ala, borys)
    assert (friends_of(ala), friends_of(borys)) == ({"Cezary"}, set())
    assert ala.user.notices.get().by == cezary.user


def test_deletion_takes_requests_both_ways_and_the_declined_too(ala, borys, cezary, moderator):
    for asker, asked in ((ala, borys), (cezary, ala), (moderator, ala)):
        about(asker, "friend", asked)
    about(ala, "friend/decline", moderator)
    erase(ala.user)
    assert (told(borys), FriendRequest.objects.count()) == ([], 0)


@pytest.mark.parametrize("asker_blocks", [True, False])
def test_a_block_ends_a_request_and_bars_another(ala, borys, asker_blocks):
    about(ala, "friend", borys)
    about(*((ala, "block", borys) if asker_blocks else (borys, "block", ala)))
    assert "cannot be added" in about(ala, "friend", borys)
    assert (told(borys), FriendRequest.objects.count()) == ([], 0)


def test_a_suspension_ends_requests_and_hides_a_friend_until_it_is_lifted(ala, borys, cezary):
    befriend(ala, borys)
    about(borys, "friend", cezary)
    suspend(borys.user)
    assert told(cezary) == []
    assert "cannot be added" in about(cezary, "friend", borys)
    assert link_to(borys) not in text(ala.get("/community/"))
    reinstate(borys.user)
    assert link_to(borys) in text(ala.get("/community/"))


def test_nobody_is_pestered_by_asking_and_withdrawing(time, ala, borys, cezary):
    for _ in range(3):
        about(ala, "friend", borys)
        about(ala, "friend/withdraw", borys)
    assert ala.post("/players/Борис/friend/").status_code == 429
    assert told(borys) == []
    assert "request is sent" in about(ala, "friend", cezary)


def test_thirty_requests_an_hour_and_fifty_waiting(time, ala):
    others = accounts(*(f"player{number}" for number in range(51)))
    answers = [ala.post(f"{other.get_absolute_url()}friend/").status_code for other in others[:31]]
    assert answers == [302] * 30 + [429]
    FriendRequest.objects.bulk_create(FriendRequest(by=ala.user, to=other) for other in others[30:50])
    time.passes(hours=1)
    assert "50 friend requests waiting" in text(ala.post("/players/player50/friend/", follow=True))


def test_a_full_list_on_either_side_refuses_and_keeps_the_request(monkeypatch, ala, borys, cezary):
    monkeypatch.setattr(friendships, "MOST_FRIENDS", 1)
    about(ala, "friend", borys)
    befriend(ala, cezary)
    assert "Ala has no room" in about(borys, "friend/accept", ala)
    assert "which is the most" in about(cezary, "friend", borys)
    assert (Friendship.objects.count(), FriendRequest.objects.count()) == (2, 1)


def test_a_button_leads_back_only_within_the_site(ala, borys):
    for back, expected in (("/lobby/", "/lobby/"), ("//example.org/", "/community/")):
        assert ala.post("/players/Борис/friend/", {"next": back}).url == expected
