"""Prints figures beside their targets."""


class Table:
    def __init__(self, title, *heads):
        self.missed = 0
        print(f"\n{title:36}" + "".join(f"{head:>12}{'':11}" for head in heads).rstrip())

    def row(self, name, *cells):
        """Each cell is a figure and its most, which is None where it has no target."""
        line = f"{name:36}"
        for value, most in cells:
            over = most is not None and value > most
            self.missed += over
            verdict = "" if most is None else f" {'MISSES' if over else 'within'} {most}"
            line += f"{value:12.2f}{verdict:11}"
        print(line.rstrip(), flush=True)

    def compare(self, name, old, new, *, most=None):
        """`most` is the largest share of `old` that `new` may be."""
        self.row(name, (old, None), (new, None), (new / old, most))
