"""What the views that change a table have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.guests import Request
from games.refusals import RefusedError
from games.table.models import Table

P = ParamSpec("P")


def table_command(
    view: Callable[Concatenate[Request, str, P], HttpResponse | None],
) -> Callable[..., HttpResponse]:
    """A POST to a table. It goes back to the table unless the view says where, and shows a refusal there."""

    @require_POST
    @wraps(view)
    def command(request: Request, table_id: str, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            if response := view(request, table_id, *args, **kwargs):
                return response
        except Table.DoesNotExist:
            raise Http404 from None
        except RefusedError as refusal:
            messages.error(request, refusal.message)
        return redirect("table", table_id)

    return command
