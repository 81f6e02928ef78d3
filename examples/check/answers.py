"""Answers "tridice check" with a student's ChuckALuck or Combination: python3 answers.py FILE

Methods may be named in either style: isScoring or is_scoring. Dice may be in dice.py or Dice.py.
"""

import importlib.util
import sys
from pathlib import Path


def load(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    sys.modules[path.stem] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def method(owner, camel_case, snake_case):
    return getattr(owner, camel_case if hasattr(owner, camel_case) else snake_case)


def score(faces):
    thrown = student.Combination(*faces)
    is_scoring = method(thrown, "isScoring", "is_scoring")()
    return method(thrown, "getScore", "get_score")() if is_scoring else None


def payout(faces, spot, stake):
    if not hasattr(student, "Dice"):
        student.Dice = load(next(file.parent.glob("[Dd]ice.py"), file)).Dice
    game = getattr(student, "ChuckALuck", student)
    bet, _, number = spot.partition(":")
    bet_type = getattr(game, bet.upper().replace("-", "_"))
    calculate = method(game, "calculatePayout", "calculate_payout")
    return calculate(student.Dice(*faces), bet_type, int(number or -1), float(stake))


# Whatever the student's code prints or reads is kept apart from the questions and answers.
answers, sys.stdout = sys.stdout, sys.stderr
questions = [line.split() for line in sys.stdin]

file = Path(sys.argv[1])
sys.dont_write_bytecode = True
sys.path.insert(0, str(file.parent))
student = load(file)

for words in questions:  # "2 2 3" in the duel, and "3 3 2 single:3 5" at a table
    faces = [int(word) for word in words[:3]]
    print(payout(faces, *words[3:]) if words[3:] else score(faces), file=answers, flush=True)
