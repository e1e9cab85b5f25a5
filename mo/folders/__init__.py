"""Converts an exporter's folder as a whole, for openvino-genai and optimum-intel."""
