"""A bare consumer on kafka-python, for its log. It obeys some of ConsumerMain's lines."""

import logging
import os
import sys
import threading
import time

from kafka import KafkaConsumer
from kafka.coordinator.assignors.range import RangePartitionAssignor
from kafka.coordinator.assignors.roundrobin import RoundRobinPartitionAssignor
from kafka.errors import KafkaError

config = {}
topics = []
orders = [""]
started = threading.Event()


def value_of(key, text):
    if key == "partition.assignment.strategy":
        return [RoundRobinPartitionAssignor if "RoundRobin" in text else RangePartitionAssignor]
    return int(text) if key.endswith(".ms") else text


def obey():
    for line in sys.stdin:
        command, *words = line.split()
        if command == "subscribe":
            topics.extend(words[0].split(","))
        elif command == "config":
            key, text = words[1].split("=", 1)
            config[key.replace(".", "_")] = value_of(key, text)
        elif command == "start":
            started.set()
        else:
            orders.append(command)
    os._exit(1)


def run():
    consumer = KafkaConsumer(*topics, **config)
    try:
        while orders[-1] != "stop":
            if orders[-1] == "hang":
                time.sleep(0.02)
            else:
                consumer.poll(100)
    except KafkaError as error:
        logging.error("Giving up: %r", error)
        return "failed"
    consumer.close()
    return "stopped"


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(asctime)s - %(name)s - %(levelname)s - %(message)s")
    threading.Thread(target=obey, daemon=True).start()
    print("@ready", flush=True)
    started.wait()
    print("#ended", run(), flush=True)
    os._exit(0)
