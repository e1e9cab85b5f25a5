"""Small models for the tests of damage: the program, a mark, and the weights."""

import mo
from tests.front.paddle.recordings import FORMATS, Recording

_MARK = b"\xfe\xfd\xfe"


def samples():
    models = [Recording(kind, name).model for kind in FORMATS for name in ("prelu", "loop")]
    return [program + _MARK + weights for program, weights in models]


def read(data, folder):
    mo.convert_model(data.partition(_MARK)[::2]).to_ir()
