"""The house rules in a form. Every field follows from its rule's declaration in `engine/rules.py`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.rules import YES_OR_NO, HouseRule, Rules, Value
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.ui.screens.form import FormScreen
from rummikub_tui.ui.widgets.basics import LabelledRow
from rummikub_tui.ui.widgets.controls import Checkbox, Select
from rummikub_tui.ui.widgets.fields import NumberField, Stepper

SHORT_RANGE, SMALL_STEP, LARGE_STEP = 200, 5, 50


class RuleRow(LabelledRow):
    """One house rule: a number to step, a box to tick, or a list to choose from."""

    def __init__(self, rule: HouseRule, rules: Rules, steps: Sequence[int] = ()) -> None:
        self.rule, value = rule, getattr(rules, rule.name)
        self.field: NumberField | Checkbox | Select[Value]
        if isinstance(rule.allowed, range):
            # Translators: in the empty field of a house rule that is not used. At most 5 characters.
            empty = say("none") if None in rule.off else ""
            self.field = NumberField(value, steps or _round_numbers(rule.allowed), placeholder=empty)
        elif rule.allowed == YES_OR_NO:
            self.field = Checkbox("", value)
        else:
            self.field = Select({each: _label(rule, each) for each in rule.allowed}, value)
        super().__init__(
            translate(rule.label), Stepper(self.field) if isinstance(self.field, NumberField) else self.field
        )

    @property
    def value(self) -> Any:
        """The value in the field, which has not been checked."""
        if isinstance(self.field, NumberField):
            return self.field.number
        return self.field.value

    @property
    def meaning(self) -> str:
        """The sentence that the rules page will have for this value."""
        with suppress(BadInput):
            self.rule.check(self.value)
            if sentence := self.rule.sentence(self.value):
                return translate(sentence)
        return ""


def rules_in(rows: Iterable[RuleRow], form: FormScreen[Any], others: Rules) -> Rules:
    """Return `others` with the rows' values. A refused value raises `BadInput` and gets the focus."""
    values: dict[str, Any] = {}
    for row in rows:
        with form.checking(row.field):
            if isinstance(row.field, NumberField) and None not in row.rule.off:
                row.rule.check(row.field.required)
            row.rule.check(row.value)
        values[row.rule.name] = row.value
    return replace(others, **values)


def summary(rule: HouseRule, value: Value) -> str:
    """Return a few words on a rule's value, or nothing if that is the usual one."""
    if value == rule.default:
        return ""
    return translate(rule.label) if value is True else f"{translate(rule.label)}: {_label(rule, value)}"


def _round_numbers(allowed: range) -> list[int]:
    step = SMALL_STEP if len(allowed) <= SHORT_RANGE else LARGE_STEP
    return [number for number in allowed if number % step == 0]


def _label(rule: HouseRule, value: Value) -> str:
    return translate(rule.choices[value]) if value in rule.choices else "" if value is None else str(value)
