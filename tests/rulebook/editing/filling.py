from django.http import QueryDict


def as_sent(form, **typed):
    """What a browser sends for a form as it was shown, with some fields typed over."""
    data = QueryDict(mutable=True)
    for name, value in ({field.name: field.value() for field in form} | typed).items():
        if isinstance(value, list):
            data.setlist(name, [str(each) for each in value])
        elif value is not None and value is not False:
            data[name] = "on" if value is True else str(value).replace("\n", "\r\n")
    return data
