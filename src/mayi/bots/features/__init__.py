"""The inputs of the expert's network: one decision as a row of bytes, which `spec` lays out.

Every input comes from the seat's view, by arithmetic that is identical on every platform.
"""
