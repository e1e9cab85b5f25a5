"""What frameworks compute, built from OpenVINO's ops: plain functions of a builder, shared by all front ends."""
