"""A consumer process on librdkafka. It obeys the same lines as ConsumerMain, and reports as App does."""

import os
import re
import sys
import threading
import time

from confluent_kafka import Consumer, KafkaError, KafkaException, libversion

# Recordings name an error by the exception that Java's client throws for it.
EXCEPTIONS = {
    KafkaError.UNKNOWN_MEMBER_ID: "CommitFailed",
    KafkaError.ILLEGAL_GENERATION: "CommitFailed",
    KafkaError.STALE_MEMBER_EPOCH: "CommitFailed",
    KafkaError._ASSIGNMENT_LOST: "CommitFailed",
    KafkaError.REBALANCE_IN_PROGRESS: "RebalanceInProgress",
    KafkaError.INCONSISTENT_GROUP_PROTOCOL: "InconsistentGroupProtocol",
    KafkaError.FENCED_INSTANCE_ID: "FencedInstanceId",
    KafkaError.UNRELEASED_INSTANCE_ID: "UnreleasedInstanceId",
    KafkaError._AUTO_OFFSET_RESET: "NoOffsetForPartition",
}


def say(line):
    # One write, so that the library's log lines never land inside it.
    os.write(1, f"{line}\n".encode())


class App:
    def __init__(self):
        self.name = ""
        self.config = {"debug": os.environ.get("RDKAFKA_DEBUG", "cgrp,consumer,topic,protocol")}
        self.topics = []
        self.poisoned = set()
        self.started = threading.Event()
        self.awake = threading.Event()
        self.awake.set()
        self.stopping = False
        self.deadline = 0.0

    def obey(self):
        for line in sys.stdin:
            command, *words = line.split()
            if command == "subscribe":
                self.topics = words[0].split(",")
            elif command == "start":
                self.started.set()
            elif command == "config":
                self.name = words[0]
                self.config.update([words[1].split("=", 1)])
            elif command == "app":
                self.processing = float(re.fullmatch(r"PT(.*)S", words[1])[1])
                self.commit_mode, self.on_error = words[2], words[5]
                self.commit_on_revoke = words[3] == "true"
            elif command == "stop":
                self.stopping = True
            elif command == "hang":
                self.awake.clear()
            elif command == "resume":
                self.awake.set()
            elif command == "poison":
                self.poisoned.add(" ".join(words[1:]))
            else:
                say(f"unknown command: {line}")
                break
        os._exit(1)

    def report(self, event, details=""):
        say(f"@{self.name} {event} {details}")

    def end(self, how):
        self.report(how)
        say(f"#ended {how}")
        os._exit(0)

    def report_error(self, error):
        self.report("exception", EXCEPTIONS.get(error.code(), error.name()) + "Exception")

    def callback(self, event):
        def called(_consumer, partitions):
            ordered = sorted((each.topic, each.partition) for each in partitions)
            # Java's client has no callback for losing nothing.
            if ordered or event == "assigned":
                self.report(event, " ".join(f"{topic}-{number}" for topic, number in ordered))
            if event == "revoked" and self.commit_on_revoke:
                self.commit()

        return called

    def commit(self, asynchronous=False):
        try:
            self.consumer.commit(asynchronous=asynchronous)
        except KafkaException as failure:
            if failure.args[0].code() != KafkaError._NO_OFFSET:
                self.report_error(failure.args[0])

    def store(self, message):
        if self.config.get("enable.auto.offset.store") == "false":
            self.consumer.store_offsets(message)

    def handle(self, message):
        record = f"{message.topic()}-{message.partition()} {message.offset()}"
        self.report("handed", f"{record} 1")
        if self.commit_mode == "BEFORE_PROCESSING":
            self.store(message)
            self.commit()
        if record in self.poisoned:
            self.report("exception", "RuntimeException")
            if self.on_error == "CLOSE":
                self.consumer.close()
            if self.on_error != "SKIP_RECORD":
                self.end("failed")
        else:
            # Deadlines follow on from each other, so that late wake-ups do not add up.
            follows = time.monotonic() - self.deadline < 0.002
            self.deadline = (self.deadline if follows else time.monotonic()) + self.processing
            time.sleep(max(self.deadline - time.monotonic(), 0))
            self.awake.wait()
            self.report("processed", record)
        self.store(message)
        if self.commit_mode in ("SYNC", "EACH_RECORD", "ASYNC"):
            self.commit(asynchronous=self.commit_mode == "ASYNC")

    def run(self):
        self.started.wait()
        self.consumer = Consumer(self.config)
        self.consumer.subscribe(self.topics, on_assign=self.callback("assigned"),
                                on_revoke=self.callback("revoked"), on_lost=self.callback("lost"))
        while self.awake.wait() and not self.stopping:
            message = self.consumer.poll(0.02)
            error = message.error() if message is not None else None
            if message is not None and error is None:
                self.handle(message)
            elif error is not None and error.code() != KafkaError._MAX_POLL_EXCEEDED:
                self.report_error(self.cause_of(error))
                self.end("failed")
        self.consumer.close()
        self.end("stopped")

    @staticmethod
    def cause_of(error):
        """A fatal error tells what it stands for only in its text."""
        causes = (KafkaError(code) for code in EXCEPTIONS)
        return next((cause for cause in causes if cause.str() in error.str()), error)


if __name__ == "__main__":
    app = App()
    threading.Thread(target=app.obey, daemon=True).start()
    say(f"librdkafka {libversion()[0]}")
    say("@ready")
    app.run()
