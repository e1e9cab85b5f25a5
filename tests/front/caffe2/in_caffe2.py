"""Runs nets in the real Caffe2, under a Python that has it: `in_caffe2.py QUESTIONS.npz ANSWERS.npz`.

A question is `CASE|predict`, `CASE|init` and each `CASE|FEED|BLOB`. A net that Caffe2 refuses gets no answer.
"""

import sys
from collections import defaultdict

import numpy as np
from caffe2.proto.caffe2_pb2 import NetDef
from caffe2.python import workspace


def answers(questions):
    feeds = defaultdict(dict)
    for key in questions:
        if key.count("|") == 2:
            case, feed, blob = key.split("|")
            feeds[case, feed][blob] = questions[key]
    for (case, feed), blobs in feeds.items():
        predict, init = (NetDef.FromString(questions[f"{case}|{role}"].tobytes()) for role in ("predict", "init"))
        workspace.ResetWorkspace()
        try:
            workspace.RunNetOnce(init)
            for blob, value in blobs.items():
                workspace.FeedBlob(blob, value)
            workspace.RunNetOnce(predict)
        except RuntimeError as error:
            print(f"{case}: {str(error)[:200]}", file=sys.stderr)
            continue
        for blob in predict.external_output:
            yield f"{case}|{feed}|{blob}", workspace.FetchBlob(blob)


if __name__ == "__main__":
    np.savez(sys.argv[2], **dict(answers(np.load(sys.argv[1]))))
