import json
import os
import subprocess
import sys


def ballorcs_command(*arguments, **environment):
    """Runs the real command. An environment value of None unsets it."""
    merged = {
        name: value for name, value in (os.environ | environment).items() if value is not None
    }
    command = [sys.executable, "-m", "ballorcs_tools", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=merged, timeout=200)


def ballorcs_json(*arguments, code=0, **environment):
    done = ballorcs_command(*arguments, "--json", **environment)
    assert done.returncode == code, done.stderr
    return json.loads(done.stdout)
