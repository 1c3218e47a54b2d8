"""Times one Spark Connect server through several URLs, in turns. Prints the samples of each as JSON."""

import json
import sys
import time

from pyspark.sql import SparkSession

ROW_BYTES = 1000

settings = json.loads(sys.argv[1])
sessions = {name: SparkSession.builder.remote(url).create() for name, url in settings["urls"].items()}


def megabytes_per_second(spark):
    rows = settings["megabytes"] * 1_000_000 // ROW_BYTES
    # A constant costs Spark least to produce, which leaves the most for a proxy to spoil.
    frame = spark.range(rows, numPartitions=4).selectExpr(f"repeat('x', {ROW_BYTES}) as text")
    started = time.perf_counter()
    table = frame.toArrow()
    seconds = time.perf_counter() - started
    assert table.num_rows == rows
    return table.nbytes / 1e6 / seconds


def small_call_ms(spark):
    started = time.perf_counter()
    spark.conf.get("spark.sql.shuffle.partitions")
    return (time.perf_counter() - started) * 1000


def in_turns(measure, rounds, warm_up):
    names = list(sessions)
    samples = {name: [] for name in names}
    for turn in range(warm_up + rounds):
        # Each goes first equally often.
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            samples[name].append(measure(sessions[name]))
    return {name: values[warm_up:] for name, values in samples.items()}


results = {
    "megabytesPerSecond": in_turns(megabytes_per_second, settings["rounds"], 1),
    "smallCallMs": in_turns(small_call_ms, settings["calls"], settings["calls"] // 2),
}
print(json.dumps(results))
