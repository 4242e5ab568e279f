"""Building the site never deletes or spoils what was in its folder."""

import pytest

from publishing.folder import LIST, replaced


def write(folder, **files):
    with replaced(folder) as site:
        for name, text in files.items():
            (site / name).mkdir()
            (site / name / "index.html").write_text(text)


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.name != LIST)
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_text() for p in paths}


def test_a_new_site_replaces_the_files_of_the_old_one_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    write(tmp_path, gone="1", kept="1")
    (tmp_path / "notes.txt").write_text("mine")
    write(tmp_path, kept="2")
    mine = {"CNAME": "example.org", "notes.txt": "mine"}
    assert contents(tmp_path) == {**mine, "kept": False, "kept/index.html": "2"}


def test_a_folder_of_other_files_is_refused_before_anything_is_built(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(FileExistsError, match="holds other files"), replaced(tmp_path):
        pytest.fail("the build began")
    assert contents(tmp_path) == {"index.html": "mine"}


def test_a_build_that_fails_leaves_the_old_site(tmp_path):
    write(tmp_path, kept="1")
    with pytest.raises(TypeError):
        write(tmp_path, kept="2", broken=None)
    assert contents(tmp_path) == {"kept": False, "kept/index.html": "1"}
