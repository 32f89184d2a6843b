"""Sends a playtest's failure to a Sentry or GlitchTip address that the user gave."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import ballorcs
from ballorcs_tools.playtest.watch import Failure

Sender = Callable[[Failure, dict[str, str], Path], None]
SEND_SECONDS = 20


def sender(dsn: str) -> Sender:
    """It checks the address now, and not after a long run."""
    try:
        import sentry_sdk
        from sentry_sdk.utils import BadDsn
    except ImportError:
        raise ballorcs.Error(
            "--sentry needs sentry-sdk, which the extra 'sentry' installs"
        ) from None
    try:
        # Nothing of the machine, or of this program's other doings, goes with it.
        client = sentry_sdk.Client(
            dsn,
            default_integrations=False,
            auto_session_tracking=False,
            send_client_reports=False,
            server_name="playtest",
            release=f"ballorcs@{version('ballorcs')}",
            environment="playtest",
        )
    except (BadDsn, ValueError) as error:
        raise ballorcs.Error(f"--sentry: {error}") from None

    def send(failure: Failure, tags: dict[str, str], folder: Path) -> None:
        scope = sentry_sdk.Scope(client=client)
        for file in sorted(folder.iterdir()):
            scope.add_attachment(path=str(file))
        client.capture_event(
            {
                "message": str(failure),
                "level": "error",
                "fingerprint": [failure.signature],
                "tags": tags | {"player": "bot", "kind": failure.kind},
            },
            hint={},
            scope=scope,
        )
        client.close(SEND_SECONDS)

    return send
