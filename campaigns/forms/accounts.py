from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest
from django.views.decorators.debug import sensitive_variables

from campaigns.models.accounts import User


class NameField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label="Your name",
            help_text="You sign in with it, and other members see it.",
            max_length=40,
            widget=forms.TextInput({"autocomplete": "username"}),
        )

    def to_python(self, value: Any) -> str:
        name = " ".join(User.normalize_username(super().to_python(value) or "").split())
        if not name.isprintable():
            raise forms.ValidationError("That name holds an invisible character. Type it again.")
        return name


class PasswordField(forms.CharField):
    def __init__(self, label: str, autocomplete: str, **kwargs: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(label=label, strip=False, max_length=200, widget=widget, **kwargs)


class SignInForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not match. Try again."
    }


class NewPasswordForm(forms.Form):
    password1 = PasswordField(
        "New password",
        "new-password",
        help_text="At least 8 characters.",
        validators=[password_validation.validate_password],
    )
    password2 = PasswordField("The same password again", "new-password")

    def clean_password2(self) -> str:
        again = self.cleaned_data["password2"]
        if again != self.cleaned_data.get("password1", again):
            raise forms.ValidationError("The two passwords differ. Type them again.")
        return again


class NewAccountForm(NewPasswordForm):
    username = NameField()
    field_order = ["username"]

    def unsaved_user(self) -> User:
        user = User(username=self.cleaned_data["username"])
        user.set_password(self.cleaned_data["password1"])
        return user


class RenameForm(forms.Form):
    username = NameField()


class ConfirmPasswordForm(forms.Form):
    password = PasswordField("Your current password", "current-password")

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    @sensitive_variables()
    def clean_password(self) -> str:
        """Checked as a sign-in, so that guessing here is throttled too."""
        password = self.cleaned_data["password"]
        if not authenticate(self.request, username=str(self.request.user), password=password):
            raise forms.ValidationError("That is not your current password.")
        return password


class ChangePasswordForm(ConfirmPasswordForm, NewPasswordForm):
    """Whoever had the old password may have given an address, which could set the new one."""

    field_order = ["password"]

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        user: Any = request.user
        ways_in = [f"the e-mail address {user.mailbox.address}"] if hasattr(user, "mailbox") else []
        ways_in += ["a calendar link"] if hasattr(user, "calendar_feed") else []
        if ways_in:
            self.fields["ways_in"] = forms.ChoiceField(
                label=f"This account has {' and '.join(ways_in)}",
                choices=[
                    ("keep", "Keep: I set that up, and nobody else has been in my account"),
                    ("remove", "Remove: somebody else may have been in my account"),
                ],
                widget=forms.RadioSelect,
            )
