"""Writes the Android keystore that the signing variables name, for a machine that starts empty.

It comes from $ANDROID_KEYSTORE_BASE64. Without that it is a new key, fit only to try the export.
"""

import base64
import os
import sys
from pathlib import Path

from ballorcs.engine.steps import run_tool
from shipping import android


def main() -> None:
    if unset := [name for name in android.SIGNING if not os.environ.get(name)]:
        sys.exit(f"Set {', '.join(unset)}.")
    path, alias, _ = (os.environ[name] for name in android.SIGNING)
    if Path(path).exists():
        sys.exit(f"{path} is already there, and a key that is written over is lost for good.")
    if encoded := os.environ.get(android.KEYSTORE_SECRET):
        Path(path).touch(0o600)
        Path(path).write_bytes(base64.b64decode(encoded))
        return
    key = ["-keyalg", "RSA", "-validity", "2", "-dname", "CN=Throwaway", "-alias", alias]
    store = ["-keystore", path, "-storepass:env", android.SIGNING[2]]
    run_tool(android.jdk() / "bin" / "keytool", "-genkeypair", *key, *store)


if __name__ == "__main__":
    main()
