"""A predict net and its init net as one source."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.caffe2.arguments import arguments_of, lenient
from mo.front.caffe2.front_end import FRONT_END
from mo.front.caffe2.inputs import deduce, fed_blobs
from mo.front.caffe2.nets import Net, Workspace, carried_blobs, free_blobs, ops_of
from mo.front.common.source import Dialect, Record, Source
from mo.front.common.translators import Translator, catalog_of


@dataclass
class Caffe2Net(Source):
    """`carried` has the blobs that pass from one run to the next, by the tensors that the init net leaves in them."""

    dialect: Caffe2Dialect
    carried: dict[str, str]

    def prepared(self) -> Source:
        """Ask for the shapes that could not be deduced, and refuse what only a first run would get right."""
        for record in self.ordered() if self.carried else ():
            for blob in filter(None, map(self.carried.get, record.outputs)):
                raise UnsupportedError(
                    f"the net reads '{blob}' and then overwrites it for its next run; make its first value an input "
                    f"by listing '{record.outputs[0]}' in --input, and its last an output with '{blob}' in --output"
                )
        if unknown := [fed.tensor for fed in self.inputs if fed.shape is None]:
            example = ",".join(f"{name}[1,3,?,?]" for name in unknown[:3])
            may_be_weights = self.dialect.init is None and len(self.inputs) > 1
            raise Error(
                f"Caffe2 stores no input shapes, and the ops do not tell that of '{unknown[0]}': "
                f'give it, as in --input "{example}"' + ". If it is a weight, give --init_net" * may_be_weights
            )
        return self


class Caffe2Dialect(Dialect):
    front_end = FRONT_END

    def __init__(self, predict: Net, init: Net | None) -> None:
        self.predict, self.init = predict, init

    def source(self) -> Source:
        predict, fed = self.predict.message, fed_blobs(self.predict, self.init)
        setup = [op for op in (ops_of(self.init) if self.init else ()) if fed.keys().isdisjoint(op.message.output)]
        if unfilled := free_blobs(setup):
            raise Error(f"its init net reads '{unfilled[0]}', which nothing fills; is that file a predict net?")
        workspace = Workspace(self, [*setup, *ops_of(self.predict)], fed, predict.external_output)
        records = workspace.records
        if not (outputs := workspace.outputs(records[len(setup) :])):
            raise Error("the net has no outputs")
        filled = {
            blob: name
            for x in records[: len(setup)]
            for blob, name in zip(x.payload.message.output, x.outputs, strict=False)
        }
        carried = {filled[blob]: blob for blob in carried_blobs(ops_of(self.predict)) if filled.get(blob)}
        return Caffe2Net(predict.name, deduce(fed, records), outputs, records, self, carried)

    def find(self, record: Record) -> Translator | None:
        found = catalog_of(FRONT_END.translators).find("", record.op, 0)
        return found and found._replace(function=lenient(found.function))

    def attributes(self, record: Record) -> dict[str, Any]:
        return arguments_of(record.payload)

    def message(self, record: Record) -> Any:
        return record.payload.file.whole(record.payload.message)
