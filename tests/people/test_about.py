import pytest

from tests.cast import text

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("page", ["/privacy/", "/fair-play/", "/contact/"])
def test_the_footer_leads_to_the_page(client, page):
    assert f'href="{page}"' in text(client.get("/"))
    assert "mailto:" not in text(client.get(page))


@pytest.mark.parametrize("page", ["/privacy/", "/contact/"])
def test_the_operators_details_come_from_the_settings(client, settings, page):
    assert "has not published" in text(client.get(page))
    settings.OPERATOR, settings.OPERATOR_ADDRESS = "Cards & <Co>", "Street 1\nTown"
    settings.CONTACT_EMAIL = "club@example.org"
    shown = text(client.get(page))
    for detail in ("Cards &amp; &lt;Co&gt;", "Street 1<br>Town", "mailto:club@example.org"):
        assert detail in shown
    assert "has not published" not in shown
