"""The form for a run's open questions. It serves drafts, aftermaths and corrections alike."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import HttpRequest

from rules.core.questions import Question, Value
from rules.core.refusal import Refusal
from rules.running.answering import Reply
from rules.running.sequence import Outcome


class AnswerField(forms.Field):
    """Blank is no answer yet, so a form can be sent with only some of its dice."""

    def __init__(self, question: Question) -> None:
        widget = forms.MultipleHiddenInput if question.kind == "picks" else forms.TextInput
        super().__init__(required=False, widget=widget)
        self.question = question

    def clean(self, value: Any) -> Value | None:
        if not value:
            return None
        answer = self._parse(value)
        try:
            self.question.check(answer)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return answer

    def _parse(self, value: Any) -> Value:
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
    """Shows the open questions, or with `?change=KEY` one that has been answered.

    It accepts any question of the run, since a die is saved on leaving its field and is then
    sent again with the form.
    """

    def __init__(self, outcome: Outcome, request: HttpRequest | None = None) -> None:
        posted = request.POST if request and request.method == "POST" else None
        super().__init__(posted)
        asked = outcome.asked
        self.changing = asked.get(request.GET.get("change", "")) if request else None
        questions = [self.changing] if self.changing else list(outcome.questions)
        if posted is not None:
            questions = [asked[key] for key in asked if key in posted] + [
                question for question in questions if question.key not in asked
            ]
        for question in questions:
            self.fields[question.key] = AnswerField(question)
        for step in outcome.steps if self.changing else ():
            if step.key in self.fields:
                self.initial[step.key] = step.shown if step.dice else step.value
        self.questions = questions

    @property
    def reply(self) -> Reply:
        values = {key: value for key, value in self.cleaned_data.items() if value is not None}
        return Reply(values, roll="app-rolls" in self.data)

    @property
    def quiet(self) -> bool:
        """One field is being saved in the background; the page must not change."""
        return "quiet" in self.data

    @property
    def has_dice(self) -> bool:
        return any(question.is_dice for question in self.questions)

    @property
    def one_tap(self) -> bool:
        """A lone choice is made with buttons that send it."""
        return [question.kind for question in self.questions] == ["choice"]

    def rows(self) -> Iterator[tuple[Question, forms.BoundField]]:
        return ((question, self[question.key]) for question in self.questions)
