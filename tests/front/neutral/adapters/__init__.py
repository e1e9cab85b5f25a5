"""A module for each front end, under its name in `mo/front_ends.py`, that spells the table's rows in its format.

spell(row, is_open, folder)  a model for `mo.convert_model`, with the row's inputs and outputs in their order
options(row, is_open)        optionally, keywords for that call, where the format cannot state the inputs
CANNOT_SAY                   the names of the rows for which `spell` raises `Inexpressible`
"""


class Inexpressible(Exception):
    """The format has no op or attribute that means this."""
