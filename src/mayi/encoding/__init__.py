"""What a seat sees as an integer vector, and moves as action numbers, for reinforcement learning.

docs/environment.md specifies both encodings. The package is compiled, and does not import NumPy.
"""

from mayi.encoding.action_state import ActionState
from mayi.encoding.layout import EncodingLayout
from mayi.encoding.observation import encode_observation

__all__ = ["ActionState", "EncodingLayout", "encode_observation"]
