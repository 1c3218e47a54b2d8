"""Runs each line of JSON on standard input as Python, and answers with the value that it leaves in `out`."""
import json
import sys
import traceback

scope = {}
for line in sys.stdin:
    try:
        exec(json.loads(line), scope)
        answer = {"out": scope.pop("out", None)}
    except Exception:
        answer = {"error": traceback.format_exc()}
    print("answer " + json.dumps(answer), flush=True)
