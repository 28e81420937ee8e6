from collections.abc import Mapping
from dataclasses import asdict

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import Request, player_or_new_guest
from games.engine.options import PRESETS, write_rules
from games.house_rules import saving
from games.house_rules.forms import RulesForm
from games.house_rules.models import RuleSet, find_set, sets_of
from games.previews import Preview, full_link
from games.refusals import RefusedError
from games.rulebook.pages import views as rulebook
from games.rulebook.presets import MAIN_PRESETS, PRESET_NAMES, PRESET_SUMMARIES, VARIATIONS, usual_preset


@require_safe
@never_cache
def own_sets(request: Request) -> HttpResponse:
    return render(request, "house_rules/list.html", {"sets": sets_of(request.player)})


def new(request: Request) -> HttpResponse:
    """`from` is a preset, or the id of anybody's set."""
    # The form names its preset, so it can be saved even if the set that it copies has gone meanwhile.
    start = request.POST.get("preset") or request.GET.get("from") or usual_preset()
    if start in PRESETS:
        draft = RuleSet(preset=start, options=write_rules(PRESETS[start]))
    elif source := find_set(start):
        name = "" if source.owner == request.player else source.name
        draft = RuleSet(preset=source.preset, options=source.options, name=name)
    else:
        raise Http404
    starts = {key: PRESET_NAMES[key] for key in MAIN_PRESETS}
    more = {key: PRESET_NAMES[key] for key in VARIATIONS} | {
        own.id: own.name for own in sets_of(request.player)
    }
    if start not in starts | more:
        more[start] = draft.name
    context = {"starts": starts, "more_starts": more, "start": start, "about": PRESET_SUMMARIES.get(start)}
    return _editor(request, draft, context)


@require_safe
def remarks(request: Request) -> HttpResponse:
    """The editor asks after each change, so that its script need know no rule."""
    form = RulesForm(request.GET, preset="classic", start=PRESETS["classic"])
    return JsonResponse(asdict(form.remarks()))


def edit(request: Request, set_id: str) -> HttpResponse:
    if request.method == "POST" and not find_set(set_id):
        return new(request)  # deleted in another tab: what was typed is saved afresh
    return _editor(request, _own(request, set_id), {"editing": True})


@require_POST
def delete(request: Request, set_id: str) -> HttpResponse:
    _own(request, set_id).delete()
    messages.success(request, _("The rules are deleted."))
    return redirect("house_rules")


@require_safe
@never_cache
def show(request: Request, set_id: str) -> HttpResponse:
    rule_set = get_object_or_404(RuleSet, pk=set_id)
    context = {
        "set": rule_set,
        "own": rule_set.owner == request.player,
        "link": full_link(request, rule_set.get_absolute_url()),
        "preview": Preview(
            rule_set.name, _("House rules for Thousand. See what is different, and play by them.")
        ),
    }
    return render(request, "house_rules/set.html", context)


@require_safe
def in_full(request: Request, set_id: str) -> HttpResponse:
    rule_set = get_object_or_404(RuleSet, pk=set_id)
    return rulebook.rules_page(request, rule_set.rules, rule_set.name)


def _editor(request: Request, draft: RuleSet, context: Mapping[str, object]) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = RulesForm(data, preset=draft.preset, start=draft.rules, name=draft.name)
    if form.is_valid():
        draft.owner = player_or_new_guest(request)
        draft.name, draft.options = form.cleaned_data["name"], write_rules(form.rules())
        try:
            saving.save(draft)
        except RefusedError as refusal:
            form.add_error("name" if refusal.code == "name_taken" else None, str(refusal.message))
        else:
            messages.success(request, _("The rules are saved."))
            return redirect(draft)
    return render(request, "house_rules/editor.html", {**context, "form": form, "set": draft})


def _own(request: Request, set_id: str) -> RuleSet:
    return get_object_or_404(RuleSet, pk=set_id, owner=request.player)
