import msgspec
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import Request, player_or_new_guest
from accounts.limits import rate_limits
from accounts.limits.client_address import address_mark
from games.house_rules.models import find_set, sets_of
from games.previews import Preview, full_link
from games.refusals import RefusedError
from games.rulebook.differences import changed_options
from games.rulebook.pages import views as rulebook
from games.rulebook.summary import rule_lines
from games.scorepad import keeping, writing
from games.scorepad.forms import PadForm
from games.scorepad.models import Pad, find_pad, new_key
from games.scorepad.state import state_of


@never_cache
def start(request: Request) -> HttpResponse:
    """`rules` is a preset or the id of anybody's set, and `again` a pad whose names and rules to take."""
    form = _form(request, find_pad(request.GET.get("again", "")))
    if form.is_valid():
        rate_limits.PADS.spend(request.player, address_mark(request))
        try:
            return redirect(keeping.begin(player_or_new_guest(request), form.fill(Pad())))
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
    own = list(request.player.pads.defer("lines").order_by("-changed_at")) if request.player else []
    latest = [] if request.GET or form.is_bound else [pad for pad in own if not pad.finished][:1]
    context = {
        "form": form,
        "latest": latest,
        "others": [pad for pad in own if pad not in latest],
        "kept_days": keeping.UNFINISHED_KEPT.days,
        "in_community": True,
    }
    return render(request, "scorepad/start.html", context)


@require_safe
@never_cache
def show(request: Request, pad_id: str) -> HttpResponse:
    pad = get_object_or_404(Pad, pk=pad_id)
    context = {
        "pad": pad,
        "keeper": pad.kept_by(request.player),
        "state": msgspec.to_builtins(state_of(pad, request.player), enc_hook=str),
        "link": full_link(request, pad.get_absolute_url()),
        "preview": Preview(f"{_('Score pad')}: {pad}", _("Follow the score of our game of Thousand.")),
        "changes": [one for one in changed_options(pad.preset, pad.rules) if one.name != "players"],
        "rule_lines": rule_lines(pad.options),
    }
    return render(request, "scorepad/pad.html", context)


@require_safe
def in_full(request: Request, pad_id: str) -> HttpResponse:
    pad = get_object_or_404(Pad, pk=pad_id)
    return rulebook.rules_page(request, pad.rules, _("Rules: %(preset)s") % {"preset": pad.preset_name})


@never_cache
def settings(request: Request, pad_id: str) -> HttpResponse:
    pad = _own(request, pad_id)
    form = _form(request, pad, fixed=bool(pad.lines))
    if form.is_valid():
        try:
            writing.set_up(pad_id, request.player, form.fill(Pad()))
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
        else:
            return redirect(pad)
    return render(request, "scorepad/settings.html", {"pad": pad, "form": form})


@never_cache
def hand_over(request: Request, pad_id: str) -> HttpResponse:
    """Shows the link that makes somebody else the keeper. A post withdraws it for a new one."""
    pad = _own(request, pad_id)
    if request.method == "POST":
        Pad.objects.filter(pk=pad_id, keeper=pad.keeper_id).update(key=new_key())
        messages.success(request, _("The old link no longer works."))
        return redirect("hand_pad_over", pad_id)
    link = full_link(request, reverse("take_pad_over", args=[pad.id, pad.key]))
    return render(request, "scorepad/hand_over.html", {"pad": pad, "link": link})


@never_cache
def take_over(request: Request, pad_id: str, key: str) -> HttpResponse:
    """It takes a post, because a messenger fetches every link that it is given."""
    pad = get_object_or_404(Pad, pk=pad_id)
    if pad.kept_by(request.player):
        return redirect(pad)
    try:
        if not keeping.opens(pad, key):
            raise keeping.spent_key()
        if request.method != "POST":
            return render(request, "scorepad/take_over.html", {"pad": pad})
        keeping.take_over(pad_id, key, player_or_new_guest(request))
    except RefusedError as refusal:
        messages.error(request, str(refusal.message))
    return redirect(pad)


@require_POST
def delete(request: Request, pad_id: str) -> HttpResponse:
    _own(request, pad_id).delete()
    messages.success(request, _("The score pad is deleted."))
    return redirect("scorepad")


def _own(request: Request, pad_id: str) -> Pad:
    return get_object_or_404(Pad, pk=pad_id, keeper=request.player)


def _form(request: Request, like: Pad | None, *, fixed: bool = False) -> PadForm:
    sets, chosen = sets_of(request.player), request.GET.get("rules", "")
    if (linked := find_set(chosen)) and linked not in sets:
        sets.append(linked)
    data = request.POST if request.method == "POST" else None
    return PadForm(data, sets=sets, like=like, chosen=chosen, fixed=fixed)
