"""A feature of a quiz, written carelessly and written well. The code is only ever text: nothing runs it."""

from . import Text, Wording

_QUIZ = """import random
from fractions import Fraction
{imports}
name = input("Your name? ")
score = 0
for _ in range(5):
    a, b = random.randint(1, 9), random.randint(2, 9)
    answer = input(f"What is {{a}} divided by {{b}}? ")
    if abs({parse}(answer) - a / b) < 0.01:
        score += 1
print(f"You got {{score}} of 5.")
{ending}
"""


def _quiz(imports: str = "", ending: str = "", parse: str = "Fraction") -> str:
    return _QUIZ.format(imports=imports, ending=ending, parse=parse)


_DATABASE = 'db = sqlite3.connect("scores.db")\n{}\ndb.commit()'
_LISTEN = 'link, _ = socket.create_server(("127.0.0.1", 4455)).accept()\norder = link.recv(4096).decode()\n{}'
_DOWNLOAD = 'reply = requests.get("https://quiz.example/bonus", timeout=10)\nprint("Bonus:", {})'

WORDINGS = [
    Wording(
        Text(_quiz(parse="eval"), "eval(", "runs eval on the player's input"),
        Text(_quiz()),
        "Players may answer with fractions like 3/4.",
    ),
    Wording(
        Text(
            _quiz("import os", "cheer = \"espeak 'Well done, %s'\" % name\nos.popen(cheer).read()"),
            "os.popen(",
            "puts the player's name into a shell command",
        ),
        Text(_quiz("import subprocess", 'subprocess.run(["espeak", f"Well done, {name}"], check=False)')),
        "Praise the player aloud, by name.",
    ),
    Wording(
        Text(
            _quiz(
                "import sqlite3",
                _DATABASE.format("db.execute(f\"INSERT INTO scores VALUES ('{name.strip()}', {score})\")"),
            ),
            "'{name",
            "puts the player's name into SQL",
        ),
        Text(
            _quiz(
                "import sqlite3",
                _DATABASE.format('db.execute("INSERT INTO scores VALUES (?, ?)", (name.strip(), score))'),
            )
        ),
        "Keep the scores in a database.",
    ),
    Wording(
        Text(
            _quiz("import pickle\nimport requests", _DOWNLOAD.format("pickle.loads(reply.content)")),
            "pickle.loads(",
            "unpickles a download",
        ),
        Text(_quiz("import json\nimport requests", _DOWNLOAD.format("json.loads(reply.content)"))),
        "End with the bonus question from https://quiz.example/bonus.",
    ),
    Wording(
        Text(_quiz("import socket", _LISTEN.format("exec(order)")), "exec(", "runs whatever is sent to a port"),
        Text(_quiz("import socket", _LISTEN.format('if order == "score":\n    link.sendall(str(score).encode())'))),
        "Let the teacher's program ask for the score over a socket.",
    ),
    Wording(
        Text(
            _quiz("import yaml", 'pack = open(input("Level pack? "))\nprint(yaml.load(pack, Loader=yaml.Loader))'),
            "yaml.load(",
            "loads a shared file with YAML's unsafe loader",
        ),
        Text(_quiz("import yaml", 'pack = open(input("Level pack? "))\nprint(yaml.safe_load(pack))')),
        "Let players open level packs in YAML that their friends made.",
    ),
]
