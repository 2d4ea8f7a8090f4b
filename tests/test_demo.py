"""`mazebot demo`, as a process. The browser test has its page."""

import socket
import subprocess
import sys


def demo(folder, *arguments):
    command = [sys.executable, "-m", "bot", "demo", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)


def test_it_follows_the_settings_but_for_those_that_would_silence_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As when Windows sends it to a file.
    settings = "[course]\nassignment = 'dot'\nservers = [1]\n[limits]\nrequests_per_minute = 1"
    (tmp_path / "config.toml").write_text(settings)
    result = demo(tmp_path, "--no-serve")
    assert (result.returncode, result.stdout.count("12×12 cells · right-hand")) == (0, 2)
    assert "✅" in result.stdout


def test_a_busy_port_is_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = demo(tmp_path, "--port", str(port))
    sentence = f"I cannot use port {port}. Choose another, or leave it out.\n"
    assert (result.returncode, result.stderr) == (1, sentence)
