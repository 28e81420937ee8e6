from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.people.personal_data.erasure import erase
from games.solo import challenges
from games.solo.models import Challenge, DealSet
from games.solo.sprints import finishing
from games.templatetags.figures import difference
from ratings.models import Result
from tests.cast import fresh, table_of, text
from tests.notices.told import texts, titles, to_be_sent
from tests.solo.sprints import begin, finish, finish_badly, has_left, pass_until

INVITED = ["You are challenged to play the same cards"]


@pytest.fixture
def challenge(time, ala):
    ala.post("/same-cards/", {"rules": "polish"})
    return Challenge.objects.get()


def post(person, challenge, command, **data):
    return person.post(f"/same-cards/{challenge.pk}/{command}/", data)


def said(person, challenge, command, **data):
    return text(person.post(f"/same-cards/{challenge.pk}/{command}/", data, follow=True))


def play(person, challenge):
    return table_of(post(person, challenge, "play", nickname="Ola"))


def test_a_finished_sprint_is_sent_on_and_sealed_until_each_has_played(time, ala, borys):
    table = begin(ala)
    assert "Finish the sprint first" in text(ala.post(f"/tables/{table.id}/sprint/send/", follow=True))
    own, record = finish(table), f"/tables/{table.id}/record.json"
    assert borys.get(record).status_code == 200
    link = ala.post(f"/tables/{table.id}/sprint/send/").url
    assert ala.post(f"/tables/{table.id}/sprint/send/").url == link
    theirs = play(borys, Challenge.objects.get())
    assert (theirs.secret, theirs.rated, borys.get(record).status_code) == (table.secret, False, 403)
    other = finish_badly(theirs)
    assert (borys.get(record).status_code, Client().get(record).status_code) == (200, 403)
    assert (to_be_sent(ala), to_be_sent(borys)) == (["Same cards: you are ahead"], [])
    assert texts(borys) == [
        f"Against par, you have {difference(other.score)} and Ala has {difference(own.score)}."
    ]
    assert text(borys.get(link)).count(f"{link}deals/3/") == 3
    assert (Result.objects.count(), play(borys, Challenge.objects.get())) == (1, theirs)


def test_several_take_one_link_and_hear_of_it_once_the_challenger_has_played(challenge, ala, borys):
    guest = Client()
    assert "This field is required" in said(guest, challenge, "play")
    finish(play(guest, challenge)), finish_badly(play(borys, challenge))
    assert titles(ala) == titles(borys) == []
    finish(play(ala, challenge))
    assert sorted(titles(ala)) == ["Same cards: a tie", "Same cards: you are ahead"]
    assert to_be_sent(borys) == ["Same cards: you are behind"]
    assert "Ola (guest)" in text(ala.get("/same-cards/"))


def test_an_invitation_stands_until_it_is_taken_up_or_declined(challenge, ala, borys, cezary):
    for name in ("борис", "Борис", "Cezary"):
        post(ala, challenge, "invite", name=name)
    assert titles(borys) == to_be_sent(cezary) == INVITED
    assert challenge.pk in text(borys.get("/"))
    play(borys, challenge)
    post(cezary, challenge, "decline"), post(cezary, challenge, "decline")
    assert (titles(borys), titles(cezary)) == ([], [])
    assert texts(ala) == ["Cezary will not play. The link stays open for others."]


def test_a_name_that_cannot_be_challenged_is_told_why(challenge, ala, borys):
    assert "no player of that name" in said(ala, challenge, "invite", name="Nobody")
    assert "cannot challenge yourself" in said(ala, challenge, "invite", name="Ala")
    assert "Only the challenger" in said(borys, challenge, "invite", name="Ala")


@pytest.mark.parametrize("by_the_challenger", [True, False])
def test_a_block_ends_an_invitation_and_keeps_the_two_apart(challenge, ala, borys, cezary, by_the_challenger):
    post(ala, challenge, "invite", name="Борис")
    begun = play(cezary, challenge)
    for other in (borys, cezary):
        by, blocked = (ala, other) if by_the_challenger else (other, ala)
        by.post(f"/players/{blocked.user.username}/block/")
    assert "cannot be invited" in said(ala, challenge, "invite", name="Борис")
    assert "cannot take up this challenge" in said(borys, challenge, "play")
    finish(begun), finish(play(ala, challenge))
    assert titles(ala) == titles(borys) == titles(cezary) == []


def test_it_closes_after_a_week_and_then_opens_its_cards(time, challenge, ala, borys, cezary):
    post(ala, challenge, "invite", name="Cezary")
    done = finish(play(ala, challenge))
    pass_until(time, challenge.closes_at, minutes=-1)
    late = play(borys, challenge)
    pass_until(time, challenge.closes_at)
    challenges.end_stale_invitations()
    assert titles(cezary) == []
    assert "has closed" in said(cezary, challenge, "play")
    pass_until(time, challenge.finish_by)
    assert has_left(late)
    assert cezary.get(f"/same-cards/{challenge.pk}/deals/1/").status_code == 403
    finish(late)
    assert late.secret in text(cezary.get(f"/tables/{done.table_id}/record.json"))
    assert sorted(to_be_sent(borys)) == ["Same cards: you are behind", "Your sprint ran out of time"]


def test_places_are_kept_for_the_challenger_and_the_invited(challenge, ala, borys, cezary, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_ENTRANTS", 2)
    post(ala, challenge, "invite", name="Борис")
    assert "room for 2 players" in said(cezary, challenge, "play")
    assert "room for 2 players" in said(ala, challenge, "invite", name="Cezary")
    assert play(borys, challenge) != play(ala, challenge)


def test_a_second_challenge_leads_back_to_the_open_one_and_says_so(challenge, ala):
    table = play(ala, challenge)
    ala.post("/same-cards/", {"rules": "polish"})
    page = said(ala, Challenge.objects.exclude(pk=challenge.pk).get(), "play")
    assert table.id in page
    assert "begun this sprint already" in page


def test_it_outlives_its_challenger_without_their_name(challenge, ala, borys, cezary):
    post(ala, challenge, "invite", name="Cezary")
    finish(play(ala, challenge))
    erase(ala.user)
    challenges.end_stale_invitations()
    finish(play(borys, fresh(challenge)))
    assert (titles(cezary), titles(borys)) == ([], [])
    assert "Ala" not in text(borys.get(challenge.get_absolute_url()))


def test_one_that_nobody_played_is_cleared_away(time, challenge):
    finishing.clean_up()
    assert DealSet.objects.exists()
    pass_until(time, challenge.closes_at, days=8)
    finishing.clean_up()
    assert not DealSet.objects.exists()


def test_the_penalty_and_the_deadline_are_stated_before_and_during_an_attempt(time, challenge, borys):
    def states(moment):
        page = text(borys.get(challenge.get_absolute_url()))
        return "costs you 120 more" in page and f'Finish by: <time datetime="{moment.isoformat()}"' in page

    tomorrow = timezone.now() + timedelta(days=1)
    assert states(tomorrow)
    play(borys, challenge)
    pass_until(time, tomorrow, hours=-1)
    assert states(tomorrow)


def test_the_profile_keeps_the_scores_of_a_sent_sprint_from_others_while_it_is_sealed(time, ala, borys):
    def listed():
        return [table.id in text(person.get("/players/Ala/")) for person in (ala, borys)]

    table = finish(begin(ala)).table
    assert listed() == [True, True]
    ala.post(f"/tables/{table.id}/sprint/send/")
    assert listed() == [True, False]
    pass_until(time, Challenge.objects.get().finish_by)
    assert listed() == [True, True]
