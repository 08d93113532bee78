"""The commands in the manual of Calamo 0.1.0 still work. `files/commands.md` is its reference."""

import re
import shlex
import shutil
from pathlib import Path

import typer
from calamo.cli.main import app
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Licence, check, sure_fault
from cli_support import calamo, prose

ROOT = Path(__file__).parents[2]
REFERENCE = (Path(__file__).with_name("files") / "commands.md").read_text("utf-8")
# These need a model or a client, and have tests of their own.
ELSEWHERE = {"text accept", "text refuse", "text rewrite", "text condense", "doctor", "mcp"}
SESSION = """
demo shown --yes --no-model
run wrenford --out mill --no-model --yes
status mill
answer mill
export mill -o mill.docx --footnotes
export mill -o mill.html
sources list mill conflicts
sources show mill "three arches"
sources prefer mill register.txt
sources settle mill "7 horses" --reason "The register was kept on the day."
sources describe mill register.txt --label "the parish register" --reliability high
sources add mill note.txt
sources remove mill note.txt
sources name mill "a boy" "Tom Vane"
sources correct mill correct chunk="three arches" time=1846
sources undo mill
run --out mill --yes
check mill/text.md --sources mill --no-model
plan show mill --chunks
plan scope mill --words 120 --about bridge --from 1843 --to 1847
plan scope mill --words 0 --about '' --from '' --to ''
plan set mill 1 --opening direct --note "Keep it short."
plan merge mill 1 2
plan split mill "account books"
plan add mill "The fire" --at "caught fire"
plan part mill "The fire" --title "After the bridge"
plan move mill "three arches" --up
plan outline mill outline.md
plan undo mill
plan pin mill "Lady Ferrand"
plan drop mill "the toll" --reason "Only an opinion"
plan undo mill
plan redo mill
plan approve mill
run --out mill --yes
text show mill 1
text suggestions mill
text state mill 1 "The river was the Wren." --citation "Fraser, p. 12"
text versions mill 1
text restore mill 1 1
text edit mill 1 --reset
run --out mill --yes
report mill --json
sign-off mill --name "Ada Reed"
reviewers mill clarity --domain legal
reviewers mill --none
journal mill
calibration mill
key generate
key show
audit mill -o mill-audit
editions add mill public --structure news
editions withhold mill public --people --money --role "Corrie=the engineer"
editions release mill public --money
editions list mill
run --out mill/editions/public --words 100 --yes
export mill/editions/public -o public.docx
editions remove mill public
run wrenford --out annals --structure annals --style civic-chronicle --no-model --yes
brief "a post-mortem for our customers, sober and short" wrenford --out outage --yes
style learn wrenford/register.txt -o essays.yaml --no-model --yes
style refine essays.yaml wrenford/newspaper.txt -o essays-1.1.yaml --no-model --yes
style fuse plain news -o house.yaml --no-model --yes
style sample wrenford/register.txt -o dossier.md
structure learn --describe "a diary, newest first" --name site-log --no-model --yes
structure refine chronicle annals/text.md -o chronicle-1.1.yaml --no-model --yes
structure fuse annals chronicle -o yearbook.yaml --no-model --yes
structure sample annals/text.md -o outline-dossier.md
cartridges list --language it
cartridges show structure annals --format aton
cartridges copy style plain mine
cartridges import style house.yaml
cartridges compare style plain news
cartridges schema style
"""


def released():
    """Each command's words, with its options."""
    for line in REFERENCE.splitlines():
        synopsis = line.split("`")[1]
        name = re.match(r"[a-z-]+(?: [a-z]+)?", synopsis)[0]
        yield name, set(re.findall(r"--[a-z-]+", line))


def test_every_command_still_has_its_options():
    for name, options in released():
        command = typer.main.get_command(app)
        for word in name.split():
            command = command.commands[word]
        assert options <= {o for p in command.params for o in (*p.opts, *p.secondary_opts)}, name


def test_every_command_still_works(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples" / "wrenford", tmp_path / "wrenford")
    (tmp_path / "note.txt").write_text("In 1850 the vicar bought a bell.")
    (tmp_path / "outline.md").write_text("# The flood\n# The bridge\n# The mill\n")
    monkeypatch.chdir(tmp_path)
    lines = SESSION.strip().splitlines()
    for name in {name for name, _ in released()} - ELSEWHERE:
        assert any(f"{line} ".startswith(f"{name} ") for line in lines), name
    for line in lines:
        done = calamo(*shlex.split(line))
        assert done.status == 0, (line, done.out, done.err)
    text = prose(tmp_path / "mill")
    assert "## After the bridge" in text and "Tom Vane" in text and "toll" not in text


def test_the_guard_can_still_be_imported_as_the_manual_shows():
    verdict = check("14 sailors drowned.", "11 sailors drowned.", language("en"))
    assert verdict.status == "wrong" and verdict.reasons == ["the source says 11, the text 14"]


def test_a_licence_still_takes_a_context_as_the_manual_says():
    english, licence = language("en"), Licence(context="In 1871 Thomas Ashdown arrived.")
    text, source = "On 3 May a storm broke the pier.", "On 3 May 1871 a storm broke the pier."
    assert check(text, source, english).status == "doubtful"
    assert check(text, source, english, licence).status == "verified"
    assert sure_fault(f"{text} ", source, english, licence) is None
    text, source = "The pier was repaired by Thomas Ashdown.", "The pier was repaired."
    assert check(text, source, english, licence).status != "verified"
