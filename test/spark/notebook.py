"""Runs each line of its input as a notebook would run a cell, and prints the value or the error as JSON."""

import json
import sys

from pyspark.sql import SparkSession

names = {"SparkSession": SparkSession}
for line in sys.stdin:
    try:
        answer = {"value": eval(line, names)}
    except Exception as error:
        answer = {"error": f"{type(error).__name__}: {error}"}
    print(json.dumps(answer, default=str), flush=True)
