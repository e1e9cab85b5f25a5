import os

import hypothesis

pytest_plugins = ["mo.pytest_plugin"]

os.environ["CI"] = "true"  # turns OpenVINO's telemetry off
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")
