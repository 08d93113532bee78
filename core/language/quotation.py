"""What stands between quotation marks."""

import re

# One that is left open runs to the end. A straight mark after a word or a stop opens nothing.
QUOTED = re.compile(r'“[^”]*”?|«[^»]*»?|(?<![\w.,;!?)])"[^"]*"?')
