"""Python imports this as each worker of a loopback test starts."""

import os

exec(os.environ.get("IN_WORKER", ""))
