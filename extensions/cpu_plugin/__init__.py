"""Exact equivalents of the valid graphs that OpenVINO's CPU plugin gets wrong, and refusals where there is none."""
