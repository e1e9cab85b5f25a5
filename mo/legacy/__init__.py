"""The API of Intel's Model Optimizer, on our core. Its documented import paths are modules that lead here."""
