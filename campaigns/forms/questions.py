"""The form for a run's open questions. It serves drafts, aftermaths and corrections alike."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from django import forms
from django.http import HttpRequest, QueryDict

from campaigns.folding import one_page
from rules.core.questions import Question, Value
from rules.core.refusal import Refusal
from rules.running.answering import Reply, require_seen
from rules.running.sequence import Outcome

MAX_REASON = 500


class AnswerField(forms.Field):
    """Blank is no answer yet, so a form can be sent with only some of its dice."""

    def __init__(self, question: Question, *, as_played: bool, saved: Value | None) -> None:
        widget = forms.MultipleHiddenInput if question.kind == "picks" else forms.TextInput
        super().__init__(required=False, widget=widget)
        self.question, self.as_played, self.saved = question, as_played, saved

    def clean(self, value: Any) -> Value | None:
        if not value:
            return None
        answer = self.parse(value)
        try:
            self.question.check(answer, as_played=self.as_played or answer == self.saved)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return answer

    def parse(self, value: Any) -> Value:
        if self.question.kind == "picks":
            # An empty value is always sent, so that picking nothing is an answer.
            return tuple(pick for pick in value if pick)
        if self.question.kind == "choice":
            return str(value)
        if self.question.kind == "pool":
            digits = [character for character in value if character not in " ,;.+-/"]
            if not all(digit in "0123456789" for digit in digits):
                raise forms.ValidationError("Type the number on each die, such as 3 5 5 1.")
            return tuple(map(int, digits))
        invalid = {"invalid": f"Type what the {self.question.dice} showed as one number."}
        return int(forms.IntegerField(error_messages=invalid).clean(value))


class QuestionForm(forms.Form):
    """Shows a page of the open questions, or with `?change=KEY` one that has been answered.

    It accepts any question of the run, since a die is saved on leaving its field and is then
    sent again with the form. The page sends back each key that it showed as `shown`, and the
    answers that it knows of as `seen:KEY`, so that it replaces no other.
    """

    def __init__(self, outcome: Outcome, request: HttpRequest | None = None) -> None:
        posted = request.POST if request and request.method == "POST" else None
        super().__init__(posted)
        self.outcome = outcome
        sent = posted if posted is not None else request.GET if request else QueryDict()
        self.sent = sent
        self.changing = outcome.asked.get(sent.get("change", ""))
        if posted is None:
            questions = [self.changing] if self.changing else list(outcome.questions)
        else:
            questions = [
                *(q for q in outcome.asked.values() if self._filled(q) or q is self.changing),
                *(q for q in outcome.questions if self._filled(q) or not self.changing),
            ]
        if self.quiet:
            # A half-made choice is not an answer until the form is sent.
            questions = [question for question in questions if question.is_dice]
        elif not self.changing:
            questions = one_page(questions, kept=filter(self._filled, questions) if posted else ())
        # A reason that is still being typed is not sent in the background.
        self.as_played = "" if posted is None or self.quiet else sent.get("as-played", "").strip()
        accepted = {step.key: step.value for step in outcome.steps if step.as_played}
        for question in questions:
            self.fields[question.key] = AnswerField(
                question, as_played=bool(self.as_played), saved=accepted.get(question.key)
            )
        for step in outcome.steps if self.changing else ():
            if step.key in self.fields:
                self.initial[step.key] = step.shown if step.dice else step.value
        self.questions = questions

    def _filled(self, question: Question) -> bool:
        if question.kind == "picks":
            return question.key in self.sent
        return bool(self.sent.get(question.key))

    def clean(self) -> None:
        reply = self.reply
        for key, value in reply.values.items():
            try:
                require_seen(replace(reply, values={key: value}), self.outcome)
            except Refusal as refusal:
                self.add_error(key, str(refusal))
        if self.quiet:
            return
        if len(self.as_played) > MAX_REASON or "\x00" in self.as_played:
            self.add_error(None, f"Give the reason as text of at most {MAX_REASON} characters.")
        shown = self.sent.getlist("shown")
        if any(self.sent.get(key) and key not in self.fields for key in shown):
            self.add_error(
                None,
                "This was changed on another page, and that question is no longer being asked. "
                "Nothing was saved: carry on from here.",
            )
        elif not (reply.values or reply.roll or self.errors) and self.fields.keys() & shown:
            how = "Type what the dice showed" if self.has_dice else "Make a choice"
            self.add_error(None, f"{how} first.")

    @property
    def reply(self) -> Reply:
        """Those answers that are in order, even if another is not."""
        values = {key: value for key, value in self.cleaned_data.items() if value is not None}
        seen = {key: self._seen(key) for key in values} if "shown" in self.sent else None
        return Reply(values, roll="app-rolls" in self.data, seen=seen, as_played=self.as_played)

    def _seen(self, key: str) -> list[Value]:
        field, texts = cast(AnswerField, self.fields[key]), self.sent.getlist(f"seen:{key}")
        if field.question.kind == "picks":
            return [field.parse(texts)] if texts else []
        seen = []
        for text in filter(None, texts):
            with suppress(forms.ValidationError):
                seen.append(field.parse(text))
        return seen

    @property
    def should_save(self) -> bool:
        """In the background, a mistyped die does not hold up the good ones beside it."""
        return self.is_valid() or (self.quiet and bool(self.reply.values))

    def seen(self) -> Iterator[tuple[str, str]]:
        """The hidden fields that give the saved answers to this form's questions."""
        for step in self.outcome.steps:
            if step.key in self.fields and step.key in self.outcome.asked:
                picks = self.outcome.asked[step.key].kind == "picks"
                one = step.shown if step.dice else step.value
                for value in ("", *cast(tuple[str, ...], step.value)) if picks else (one,):
                    yield f"seen:{step.key}", str(value)

    @property
    def quiet(self) -> bool:
        """One field is being saved in the background; the page must not change."""
        return "quiet" in self.data

    @property
    def has_dice(self) -> bool:
        return any(question.is_dice for question in self.questions)

    @property
    def flexible(self) -> bool:
        return any(question.flexible for question in self.questions)

    @property
    def misfit(self) -> bool:
        """A roll was refused that an arbiter might accept as it was played."""
        return any(question.flexible and question.key in self.errors for question in self.questions)

    @property
    def to_come(self) -> int:
        """How many open questions wait for a later page."""
        return sum(question.key not in self.fields for question in self.outcome.questions)

    @property
    def one_tap(self) -> bool:
        """A lone choice is made with buttons that send it."""
        return [question.kind for question in self.questions] == ["choice"]

    def rows(self) -> Iterator[tuple[Question, forms.BoundField]]:
        return ((question, self[question.key]) for question in self.questions)
