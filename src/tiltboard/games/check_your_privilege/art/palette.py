"""The palette."""

from tiltboard.games.check_your_privilege.schema.models import Type

INK, PAPER, WHITE = "#221c2b", "#fbefd5", "#fff"
RED, YELLOW, BLUE, PINK, TEAL = "#d93520", "#ffc72c", "#1f56c4", "#ff9db5", "#19ab98"

TYPE_INKS: dict[Type, str] = {"race": "#0a6f66", "gender": "#b8360f", "psych": "#6a3aa8"}
"""Each carries paper-coloured text at 4.5:1."""
TINTS: dict[Type, str] = {"race": "#86d6c0", "gender": "#ffa866", "psych": "#c3a8ee"}
