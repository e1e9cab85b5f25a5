"""Give a classifier's IR two more outputs, the best classes and their odds: python edit_ir.py in.xml out.xml"""

import sys

import mo

if __name__ == "__main__":
    model = mo.load_model(sys.argv[1])
    b = mo.Builder(model.graph, "best")
    (logits,) = model.graph.results[0].inputs
    odds, classes = b.make("TopK", b.Softmax(logits, axis=-1), 3, axis=-1)
    b.result(classes, "classes")
    b.result(odds, "odds")
    model.save(sys.argv[2])
