from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django import forms
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext as _

from accounts.notices.push import is_known_service


def _check_address(address: str) -> None:
    if not is_known_service(address):
        raise forms.ValidationError(_("This browser's push service is not one that we know."))


def _check_key(key: str) -> None:
    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_base64_decode(key))
    except ValueError:
        raise forms.ValidationError(_("This browser's key cannot be read.")) from None


class DeviceForm(forms.Form):
    address = forms.CharField(max_length=1000, validators=[_check_address])
    p256dh = forms.CharField(max_length=100, validators=[_check_key])
    auth = forms.RegexField(r"\A[A-Za-z0-9_-]{22}(==)?\Z")
