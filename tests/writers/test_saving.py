"""What saving does to the file that is there, and to the folder."""

import os
import stat
import sys
from pathlib import Path

import pytest

from tests.support.cases import EXAMPLES, unix_only, windows_only

OPEN = EXAMPLES / "open.trf"
COMMANDS = [["standings", OPEN], ["audit", OPEN], ["save", OPEN], ["series", OPEN], ["buchholz", "1 2"], ["rules"]]


@pytest.fixture
def old(saved):
    return saved("yesterday's table", "wall.csv")


def test_a_file_is_born_in_its_own_folder(cli, tmp_path, monkeypatch):
    """On Windows it takes its access list from there, and keeps that when it is moved."""
    moves, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda draft, target: moves.append(draft) or replace(draft, target))
    assert cli("standings", OPEN, "-o", tmp_path / "wall.csv").status == 0
    assert [draft.parent for draft in moves] == [tmp_path.resolve()]
    assert [each.name for each in tmp_path.iterdir()] == ["wall.csv"]


def test_a_new_file_has_the_mode_of_any_other(cli, old, tmp_path):
    cli("standings", OPEN, "-o", tmp_path / "new.csv")
    assert (tmp_path / "new.csv").stat().st_mode == old.stat().st_mode


@unix_only("modes and symbolic links")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_the_link_to_it(cli, old, tmp_path, mode):
    old.chmod(mode)
    (tmp_path / "site").mkdir()
    (link := tmp_path / "site" / "latest.csv").symlink_to(old)
    cli("standings", OPEN, "-o", link)
    assert (link.readlink(), old.read_bytes()[:5], stat.S_IMODE(old.stat().st_mode)) == (old, b"Rank,", mode)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give a file away")
def test_a_replaced_file_keeps_its_owner_and_group(cli, old):
    os.chown(old, 1234, 5678)
    cli("standings", OPEN, "-o", old)
    assert (old.stat().st_uid, old.stat().st_gid, old.read_bytes()[:5]) == (1234, 5678, b"Rank,")


@unix_only("symbolic links")
def test_a_link_to_itself_is_an_error(cli, tmp_path):
    (link := tmp_path / "loop.csv").symlink_to(link)
    ran = cli("standings", OPEN, "-o", link)
    assert (ran.status, "cannot be written" in ran.err) == (2, True)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_read_only_file_is_not_replaced(cli, saved, tmp_path, command):
    old = saved("final", "wall.txt")
    old.chmod(0o444)
    ran = cli(*command, "-o", old)
    assert (ran.status, "wall.txt is read-only" in ran.err, old.read_text()) == (2, True, "final")
    assert list(tmp_path.iterdir()) == [old]


def test_a_folder_is_called_one(cli, tmp_path):
    for ran in (cli("standings", OPEN, "-o", tmp_path), cli("standings", tmp_path)):
        assert (ran.status, "is a directory" in ran.err, "Excel" in ran.err) == (2, True, False)


@windows_only("locks")
def test_a_file_that_another_program_has_open_is_left_whole(cli, old, tmp_path):
    with old.open():
        ran = cli("standings", OPEN, "-o", old)
    assert (ran.status, "such as Excel, close it" in ran.err, old.read_text()) == (2, True, "yesterday's table")
    assert list(tmp_path.iterdir()) == [old]


@windows_only("locks")
def test_an_input_that_another_program_has_locked_says_so(cli, saved):
    import _winapi

    path, unshared = saved(OPEN.read_bytes()), 0
    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, unshared, 0, _winapi.OPEN_EXISTING, 0, 0)
    ran = cli("standings", path)
    _winapi.CloseHandle(handle)
    assert (ran.status, "such as Excel, close it" in ran.err) == (2, True)


@windows_only("forbidden names")
def test_a_name_that_windows_forbids(cli, tmp_path):
    ran = cli("standings", OPEN, "-o", tmp_path / "who won?.csv")
    assert (ran.status, "Windows does not allow that name" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
